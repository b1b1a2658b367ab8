#pragma once

#include "core/move.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// The reaction matrix. It marks the row in use, and the cell that the round on show adds to.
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
