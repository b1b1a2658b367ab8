#pragma once

#include "core/explanation.h"
#include "ui/grid/grid_chart.h"

namespace jokenpo {

class ForecastModel;

/// The reaction matrix: counts, shares and a total for each row, with the row in use outlined and
/// written out below as a conditional probability. The cell of the round on the screen shows its
/// count going up.
class ReactionMatrixView : public GridChart
{
    Q_OBJECT

public:
    explicit ReactionMatrixView(const ForecastModel &mind, QWidget *parent = nullptr);

private:
    void refresh();
    [[nodiscard]] Row rowOf(const Reactions &reactions, Move cue) const;
    [[nodiscard]] QString describe(const MoveCounts &counts, Move cue) const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
