#pragma once

#include "model/tournament/tournament_starter.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace jokenpo {

/// Start, pause, stop and progress, and the button that opens show mode.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    RunControls(TournamentModel &tournament, TournamentSetup &setup, QWidget *parent = nullptr);

signals:
    /// Show mode should open. A tournament has been started if there was none.
    void showRequested();

private:
    void refresh();

    TournamentModel &m_tournament;
    TournamentSetup &m_setup;
    TournamentStarter m_starter;
    QPushButton *m_run;
    QPushButton *m_stop;
    QPushButton *m_show;
    QProgressBar *m_progress;
    QLabel *m_status;
};

} // namespace jokenpo
