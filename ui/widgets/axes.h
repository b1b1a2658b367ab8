#pragma once

#include "ui/widgets/painting.h"

namespace jokenpo {

/// The scales of a chart of points against rounds.
class Axes
{
public:
    /// `range` holds the data, and `box` takes the chart with its labels. It sets the painter's
    /// font.
    Axes(CardPainter &painter, const QRectF &box, const QRectF &range);

    [[nodiscard]] QPolygonF map(const QPolygonF &points) const { return m_toPlot.map(points); }

    /// Grid lines and labels.
    void paint(CardPainter &painter) const;

private:
    QRectF m_range;
    QRectF m_plot;
    QTransform m_toPlot;
};

} // namespace jokenpo
