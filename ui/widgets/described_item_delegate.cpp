#include "ui/widgets/described_item_delegate.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace jokenpo {
namespace {

constexpr QMargins itemPadding{10, 5, 10, 5};

QString descriptionOf(const QModelIndex &index)
{
    return index.data(Qt::AccessibleDescriptionRole).toString();
}

QFont nameFont(const QStyleOptionViewItem &option, const QModelIndex &index)
{
    return scaledFont(option.font, 1, descriptionOf(index).isEmpty() ? QFont::Normal : QFont::Bold);
}

} // namespace

void DescribedItemDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                                  const QModelIndex &index) const
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QRect content = option.rect.marginsRemoved(itemPadding);
    painter->save();
    if (isSelected) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors().accent);
        painter->drawRoundedRect(option.rect, 6, 6);
    }
    painter->setPen(isSelected ? colors().accentText : colors().text);
    painter->setFont(nameFont(option, index));
    painter->drawText(content, Qt::AlignTop, index.data().toString());
    painter->setPen(isSelected ? colors().accentText : colors().muted);
    painter->setFont(option.font);
    painter->drawText(content, Qt::AlignBottom, descriptionOf(index));
    painter->restore();
}

QSize DescribedItemDelegate::sizeHint(const QStyleOptionViewItem &option,
                                      const QModelIndex &index) const
{
    const QString description = descriptionOf(index);
    const int width =
        std::max(QFontMetrics(nameFont(option, index)).horizontalAdvance(index.data().toString()),
                 option.fontMetrics.horizontalAdvance(description));
    const int lines = description.isEmpty() ? 1 : 2;
    return QSize(width + 2, lines * option.fontMetrics.height()).grownBy(itemPadding);
}

} // namespace jokenpo
