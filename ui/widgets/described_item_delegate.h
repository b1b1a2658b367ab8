#pragma once

#include <QStyledItemDelegate>

namespace jokenpo {

/// Draws a list item as its name, over its accessible description if it has one.
class DescribedItemDelegate : public QStyledItemDelegate
{
public:
    /// A word or two at the end of the name's line, and a number of stars before them.
    enum Role : std::uint16_t { TagRole = Qt::UserRole + 1, StarsRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override;
};

} // namespace jokenpo
