#include "arena/backdrop_item.h"

#include "theme/theme.h"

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
    painter.setBrush(colors().card);
    painter.drawRoundedRect(boundingRect(), cornerRadius, cornerRadius);

    for (const Seat seat : bothSeats) {
        const QPointF lamp(seat == Seat::One ? 0 : width(), height() * 0.54);
        const double reach = std::min(width() * 0.56, height() * 0.95);
        QColor light = colors().seats[seat];
        QRadialGradient glow(lamp, reach);
        light.setAlphaF(0.13F);
        glow.setColorAt(0, light);
        light.setAlpha(0);
        glow.setColorAt(1, light);
        painter.setBrush(glow);
        painter.drawRoundedRect(boundingRect(), cornerRadius, cornerRadius);
    }
}

} // namespace jokenpo
