#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

/// The share of throws that were guessed, against the range that luck gives 19 times in 20.
class GuessBar : public Chart
{
    Q_OBJECT

public:
    explicit GuessBar(QWidget *parent = nullptr);

    /// `throws` is above 0.
    void display(int guessed, int throws, double chance);
    [[nodiscard]] bool isBeyondLuck() const { return m_share > m_mostByLuck; }

protected:
    void paint(CardPainter &painter) const override;

private:
    double m_share = 0;
    double m_leastByLuck = 0;
    double m_mostByLuck = 0;
};

} // namespace jokenpo
