#pragma once

#include "room/pooled_games.h"
#include "ui/grid/grid_chart.h"

namespace jokenpo {

/// How often each move followed each value of a cue, in many games together.
class HabitsGrid : public GridChart
{
    Q_OBJECT

public:
    using GridChart::GridChart;

    void display(const PooledGames &games, PooledGames::After cue, int skinTone);
};

} // namespace jokenpo
