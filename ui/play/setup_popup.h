#pragma once

#include "core/seat.h"

#include <QFrame>

class QLineEdit;
class QPushButton;
class QScrollArea;

namespace jokenpo {

class BotChooser;
class MatchSetup;
class PlayerMemory;
class Preferences;

/// All that can be chosen for a match but its mode and variant: the bots, the people's names and
/// skin tones, the length and the scoring. Esc, Enter or a click elsewhere closes it.
class SetupPopup : public QFrame
{
    Q_OBJECT

public:
    /// It opens below `anchor`.
    SetupPopup(MatchSetup &setup, Preferences &preferences, PlayerMemory &memory, QWidget *anchor);

    void open();

signals:
    void closed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeNameField(Preferences &preferences, Seat seat);
    void chooseFile(Seat seat);
    void place();
    void refresh();

    MatchSetup &m_setup;
    BotChooser *m_bots;
    QWidget *m_lengths;
    QPushButton *m_savedSetup;
    PerSeat<QWidget *> m_people;
    PerSeat<QLineEdit *> m_names;
    QScrollArea *m_area;
};

} // namespace jokenpo
