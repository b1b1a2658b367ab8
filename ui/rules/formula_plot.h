#pragma once

#include "core/variant.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// Plots the formula that decides a round against q - p, the difference between the two moves'
/// numbers. A dot marks the chosen pair of moves.
class FormulaPlot : public Chart
{
    Q_OBJECT

public:
    explicit FormulaPlot(QWidget *parent = nullptr);

    void display(Variant variant, int difference);

protected:
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] int widestDifference() const;

    Variant m_variant = Variant::Classic;
    int m_difference = 0;
};

} // namespace jokenpo
