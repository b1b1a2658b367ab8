#include "ui/arena/backdrop_item.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace jokenpo {

BackdropItem::BackdropItem(QQuickItem *parent)
    : DrawingItem(parent)
{
    connect(&Theme::instance(), &Theme::changed, this, &BackdropItem::redraw);
}

void BackdropItem::draw(QPainter &painter) const
{
    constexpr double cornerRadius = 14;
    painter.fillRect(boundingRect(), colors().window);
    painter.setPen(Qt::NoPen);

    QLinearGradient light(0, 0, width(), 0);
    light.setColorAt(0, blend(colors().card, colors().seats[Seat::One], 0.11));
    light.setColorAt(0.45, colors().card);
    light.setColorAt(0.55, colors().card);
    light.setColorAt(1, blend(colors().card, colors().seats[Seat::Two], 0.11));
    painter.setBrush(light);
    painter.drawRoundedRect(boundingRect(), cornerRadius, cornerRadius);
}

} // namespace jokenpo
