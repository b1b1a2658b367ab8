#pragma once

#include "room/pooled_games.h"
#include "ui/grid/grid_chart.h"

namespace jokenpo {

/// How often each move followed each value of a cue, in many games together. One cell is outlined,
/// and written out as a probability.
class HabitsGrid : public GridChart
{
    Q_OBJECT

public:
    explicit HabitsGrid(QWidget *parent = nullptr);

    void display(const PooledGames &games, PooledGames::After cue, PooledGames::Cell outlined,
                 int skinTone);

signals:
    /// By a click or an arrow key.
    void cellChosen(jokenpo::PooledGames::Cell cell);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static Row chancesRow(const PooledGames &games, const Breakdown &table);
    void choose(QPoint cell);

    QRect m_choices; ///< The columns and rows that hold counts.
    QPoint m_outlined;
};

} // namespace jokenpo
