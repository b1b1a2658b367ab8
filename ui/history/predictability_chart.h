#pragma once

#include "model/history/player_stats.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// How much of a player's play the Mind Reader guesses, period by period, beside chance.
class PredictabilityChart : public Chart
{
    Q_OBJECT

public:
    explicit PredictabilityChart(QWidget *parent = nullptr);

    void display(std::vector<PlayerStats::Period> periods);

protected:
    void paint(CardPainter &painter) const override;

private:
    static QString emptyText();

    std::vector<PlayerStats::Period> m_periods;
};

} // namespace jokenpo
