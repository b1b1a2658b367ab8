#pragma once

#include <QImage>
#include <QQuickItem>

class QPainter;

namespace jokenpo {

/// A QML item that is drawn with QPainter. It replaces QQuickPaintedItem, which looks jagged when
/// the software renderer rotates it.
class DrawingItem : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit DrawingItem(QQuickItem *parent = nullptr);

protected:
    /// Draws at least this many pixels for each of the item's. A picture that rests at an angle
    /// stays sharp with 2.
    void setOversampling(double factor) { m_oversampling = factor; }

    /// Schedules a call to draw() before the next frame that shows the item.
    void redraw();
    virtual void draw(QPainter &painter) const = 0;

    void geometryChange(const QRectF &newGeometry, const QRectF &oldGeometry) override;
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *data) override;

private:
    QImage m_picture;
    double m_oversampling = 1;
    bool m_isOutdated = true;
};

} // namespace jokenpo
