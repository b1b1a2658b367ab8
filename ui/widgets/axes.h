#pragma once

#include "ui/widgets/painting.h"

namespace jokenpo {

/// The axes of a chart with rounds along x and a score along y.
class Axes
{
public:
    /// `range` is the bounding box of the data, and `box` is the area for the chart and its labels.
    /// Changes the painter's font.
    Axes(CardPainter &painter, const QRectF &box, const QRectF &range);

    [[nodiscard]] QPolygonF map(const QPolygonF &points) const { return m_toPlot.map(points); }

    /// Paints the grid lines and the labels.
    void paint(CardPainter &painter) const;

private:
    QRectF m_range;
    QRectF m_plot;
    QTransform m_toPlot;
};

} // namespace jokenpo
