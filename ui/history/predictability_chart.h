#pragma once

#include "model/career.h"
#include "widgets/chart.h"

namespace jokenpo {

/// How much of a player's play the Mind Reader guesses, period by period, beside chance.
class PredictabilityChart : public Chart
{
    Q_OBJECT

public:
    explicit PredictabilityChart(QWidget *parent = nullptr);

    void display(std::vector<Career::Period> periods);

protected:
    void paint(CardPainter &painter) const override;

private:
    static QString emptyText();

    std::vector<Career::Period> m_periods;
};

} // namespace jokenpo
