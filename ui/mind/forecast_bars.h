#pragma once

#include "core/move.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// The forecast for each move as a bar, with a line at chance and a mark on the move that came.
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
