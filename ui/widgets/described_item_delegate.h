#pragma once

#include <QStyledItemDelegate>

namespace jokenpo {

/// Draws a list item's name and, on a second line, its accessible description if it has one.
class DescribedItemDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override;
};

} // namespace jokenpo
