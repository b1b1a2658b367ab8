#pragma once

#include "model/career.h"

#include <QWidget>

namespace jokenpo {

/// How much of a player's play the Mind Reader guesses, period by period, beside chance.
class PredictabilityChart : public QWidget
{
    Q_OBJECT

public:
    explicit PredictabilityChart(QWidget *parent = nullptr);

    void display(std::vector<Career::Period> periods);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<Career::Period> m_periods;
};

} // namespace jokenpo
