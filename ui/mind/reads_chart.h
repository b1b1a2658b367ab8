#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// The bot's right guesses so far, round by round, over the band that luck would give.
class ReadsChart : public Chart
{
    Q_OBJECT

public:
    explicit ReadsChart(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    void refresh();

    const ForecastModel &m_mind;
};

} // namespace jokenpo
