#pragma once

#include <QStyledItemDelegate>

class QTableView;

namespace jokenpo {

/// Shows a model's tooltips as plain text, because names and paths may look like markup.
class PlainItemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;
};

/// A read-only table in the game's look.
QTableView *makeTable(const QString &objectName, QAbstractItemModel *model);

} // namespace jokenpo
