#pragma once

#include "model/challenges/notebook_page.h"
#include "ui/grid/grid_chart.h"

namespace jokenpo {

/// A heat map of a bot's moves by cue: the notebook's counts, its true chances, or both.
class NotebookChart : public GridChart
{
    Q_OBJECT

public:
    using GridChart::GridChart;

    void display(const NotebookPage &sheet);

private:
    static GridCell cellOf(const NotebookPage &sheet, int row, int column);
};

} // namespace jokenpo
