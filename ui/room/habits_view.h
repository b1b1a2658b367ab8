#pragma once

#include "room/pooled_games.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace jokenpo {

class HabitsGrid;
class SegmentedControl;

/// The matrix of many people's moves after a cue, or of as many throws of dice, for a projector.
class HabitsView : public QFrame
{
    Q_OBJECT

public:
    explicit HabitsView(QWidget *parent = nullptr);

    void display(const PooledGames &games);

    /// Adds a button at the bottom right.
    QPushButton *addButton(const QString &objectName, const char *role = "");

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();

    PooledGames m_games;
    Seed m_diceSeed = 0;
    std::optional<PooledGames::Cell> m_chosenCell; ///< With none, the strongest is outlined.
    QLabel *m_title;
    SegmentedControl *m_cue;
    SegmentedControl *m_who;
    HabitsGrid *m_grid;
    QLabel *m_finding;
    QHBoxLayout *m_footer;
};

/// Asks where to save a room's bets as a game file, and says how that went.
void exportRoomGames(QWidget *parent, const StoredRoom &room);

} // namespace jokenpo
