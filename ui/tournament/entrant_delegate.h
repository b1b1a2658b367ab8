#pragma once

#include "ui/widgets/plain_item_delegate.h"

namespace jokenpo {

/// Draws an entrant's tick and name, and beside them a badge, its file, the start of its problem
/// and its grade.
class EntrantDelegate : public PlainItemDelegate
{
public:
    using PlainItemDelegate::PlainItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

} // namespace jokenpo
