#pragma once

#include <QStyledItemDelegate>

namespace jokenpo {

/// Draws a list item's name and, on a second line, its accessible description if it has one.
class DescribedItemDelegate : public QStyledItemDelegate
{
public:
    /// TagRole is a short text at the right of the name's line. StarsRole is the number of stars to
    /// draw before that text.
    enum Role : std::uint16_t { TagRole = Qt::UserRole + 1, StarsRole };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override;
};

} // namespace jokenpo
