#pragma once

#include "ui/play/key_map.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class MoveButton;
class PlaySession;

/// The row of move buttons. When two people play, it looks the same whichever move was chosen, so
/// that neither can see the other's choice.
class MovePad : public QWidget
{
    Q_OBJECT

public:
    explicit MovePad(PlaySession &session, QWidget *parent = nullptr);

    /// The height that suits it on this page.
    static int heightOn(const QWidget &page);

    void takeFocus();
    void throwByKey(Seat seat, Move move);

private:
    void throwByButton(Move move);
    void onStepClicked();
    void setPassing(bool passing);
    void refresh();

    PlaySession &m_session;
    PerMove<MoveButton *> m_buttons;
    QWidget *m_buttonRow;
    QLabel *m_turn;
    QPushButton *m_pass; ///< Passes the turn after the first choice, and reveals after the second.
    QWidget *m_passRow;
    bool m_isPassing = false;
};

} // namespace jokenpo
