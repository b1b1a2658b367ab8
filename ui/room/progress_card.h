#pragma once

#include "room/room.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace jokenpo {

class GuessBar;
class PlayerTiles;
class Portrait;

/// How the whole room stands while its players bet or build, and the way to the next step.
class ProgressCard : public QFrame
{
    Q_OBJECT

public:
    explicit ProgressCard(Room &room, QWidget *parent = nullptr);

    void refresh();

private:
    void showBet();
    void showBuilding();

    Room &m_room;
    Portrait *m_face;
    QLabel *m_headline;
    QLabel *m_detail;
    GuessBar *m_bar;
    PlayerTiles *m_tiles;
    QLabel *m_count;
    QPushButton *m_lock;
    QPushButton *m_next;
};

} // namespace jokenpo
