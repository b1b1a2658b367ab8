#pragma once

#include "core/move.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// One bar for each move's forecast probability. A dashed line shows the probability of a random
/// choice, and a tag marks the move that was played.
class ForecastBars : public Chart
{
    Q_OBJECT

public:
    explicit ForecastBars(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    void refresh();
    void paintBar(CardPainter &painter, Move move, const QRectF &track) const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
