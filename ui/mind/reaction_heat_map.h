#pragma once

#include "core/move.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// The reaction matrix as a heat map. It outlines the row that the forecast comes from, and marks
/// the cell in which the displayed round is counted.
class ReactionHeatMap : public Chart
{
    Q_OBJECT

public:
    explicit ReactionHeatMap(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    void refresh();
    void paintCell(CardPainter &painter, Move cue, Move reply, const QRectF &cell) const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
