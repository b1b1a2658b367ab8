#include "ui/arena/drawing_item.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGImageNode>

namespace jokenpo {

DrawingItem::DrawingItem(QQuickItem *parent)
    : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

void DrawingItem::redraw()
{
    m_isOutdated = true;
    if (isVisible())
        polish();
}

void DrawingItem::geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry)
{
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    if (newGeometry.size() != oldGeometry.size())
        redraw();
}

void DrawingItem::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged
        || (change == ItemVisibleHasChanged && m_isOutdated))
        redraw();
}

void DrawingItem::updatePolish()
{
    if (!isVisible())
        return;
    m_isOutdated = false;
    const double ratio = std::max(m_oversampling, window()->effectiveDevicePixelRatio());
    m_picture = QImage((size() * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    if (!m_picture.isNull()) {
        m_picture.fill(Qt::transparent);
        QPainter painter(&m_picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(ratio, ratio);
        draw(painter);
    }
    update();
}

QSGNode *DrawingItem::updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData * /*data*/)
{
    delete oldNode;
    if (m_picture.isNull())
        return nullptr;
    QSGImageNode *node = window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(m_picture));
    node->setOwnsTexture(true);
    node->setFiltering(QSGTexture::Linear);
    node->setSourceRect(m_picture.rect());
    node->setRect(boundingRect());
    return node;
}

} // namespace jokenpo
