#include "ui/arena/hand_item.h"

#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"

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
              Skin::ofTone(m_skinTone).tinted(m_tint));
}

MoveIconItem::MoveIconItem(QQuickItem *parent)
    : DrawingItem(parent)
{
    connect(this, &MoveIconItem::lookChanged, this, &MoveIconItem::redraw);
    connect(&Theme::instance(), &Theme::changed, this, &MoveIconItem::redraw);
}

void MoveIconItem::draw(QPainter &painter) const
{
    paintCuffedHand(painter, static_cast<Move>(m_move), m_skinTone, boundingRect());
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
