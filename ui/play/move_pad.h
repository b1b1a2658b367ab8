#pragma once

#include "ui/play/key_map.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class MoveButton;
class PlaySession;

/// Where people choose their moves. Between two people it never looks different for one locked
/// move than for another.
class MovePad : public QWidget
{
    Q_OBJECT

public:
    explicit MovePad(PlaySession &session, QWidget *parent = nullptr);

    void takeFocus();
    void throwByKey(Seat seat, Move move);

private:
    void throwByButton(Move move);
    void setPassing(bool passing);
    void refresh();

    PlaySession &m_session;
    PerMove<MoveButton *> m_buttons;
    QWidget *m_buttonRow;
    QLabel *m_turn;
    QPushButton *m_pass;
    QWidget *m_passRow;
    bool m_isPassing = false;
};

} // namespace jokenpo
