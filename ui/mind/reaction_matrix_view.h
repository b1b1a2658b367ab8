#pragma once

#include "core/explanation.h"
#include "ui/grid/grid_chart.h"

namespace jokenpo {

class ForecastModel;

/// The reaction matrix as the bot's forecast used it: counts, shares and totals, with the row in
/// use outlined and written out below as a conditional probability. A badge marks the cell that the
/// round on the screen then adds to.
class ReactionMatrixView : public GridChart
{
    Q_OBJECT

public:
    explicit ReactionMatrixView(const ForecastModel &mind, QWidget *parent = nullptr);

private:
    void refresh();
    [[nodiscard]] Row rowOf(const Reactions &reactions, Move cue) const;
    [[nodiscard]] Row totalsRow(const MoveCounts &totals) const;
    [[nodiscard]] QString describe(const MoveCounts &counts, Move cue) const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
