#include "ui/arena/face_item.h"

#include "ui/art/face_painter.h"

namespace jokenpo {

FaceItem::FaceItem(QQuickItem *parent)
    : DrawingItem(parent)
{
    connect(this, &FaceItem::lookChanged, this, &FaceItem::redraw);
}

void FaceItem::draw(QPainter &painter) const
{
    paintFace(painter, {static_cast<Face::Head>(m_head), m_color}, static_cast<Mood>(m_mood),
              boundingRect());
}

} // namespace jokenpo
