#include "ui/arena/hand_item.h"

#include "ui/art/hand_painter.h"

#include <QPainter>

namespace jokenpo {

HandItem::HandItem(QQuickItem *parent)
    : DrawingItem(parent)
{
    connect(this, &HandItem::lookChanged, this, &HandItem::redraw);
}

QRectF HandItem::bounds()
{
    return handBounds;
}

void HandItem::draw(QPainter &painter) const
{
    const auto move = static_cast<Move>(m_move);
    const HandPose open = HandPose::of(move).toward(HandPose::gripping(move), m_grip);
    fitInto(painter, handBounds, boundingRect());
    paintHand(painter, HandPose::of(Move::Rock).toward(open, m_openness),
              m_robot ? HandKind::Robot : HandKind::Person, m_tint);
}

SleeveItem::SleeveItem(QQuickItem *parent)
    : DrawingItem(parent)
{
    connect(this, &SleeveItem::colorChanged, this, &SleeveItem::redraw);
}

QRectF SleeveItem::bounds()
{
    return sleeveBounds;
}

void SleeveItem::draw(QPainter &painter) const
{
    fitInto(painter, sleeveBounds, boundingRect());
    paintSleeve(painter, m_color);
}

} // namespace jokenpo
