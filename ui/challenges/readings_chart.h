#pragma once

#include "model/challenges/finale.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// Bars of how often the Mind Reader guessed the person's move, beside how often it guesses dice.
class ReadingsChart : public Chart
{
    Q_OBJECT

public:
    explicit ReadingsChart(QWidget *parent = nullptr);

    void display(const std::vector<Finale::Reading> &readings);

protected:
    void paint(CardPainter &painter) const override;

private:
    struct Bar
    {
        QString name;
        QString value;
        double share = 0;
    };

    std::vector<Bar> m_bars; ///< The last is for dice.
};

} // namespace jokenpo
