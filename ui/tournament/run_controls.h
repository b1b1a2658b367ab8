#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace jokenpo {

class EntryForm;
class TournamentModel;

/// Start, pause, stop and progress, and the button that opens show mode.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    RunControls(TournamentModel &tournament, EntryForm &form, QWidget *parent = nullptr);

signals:
    /// Show mode should open. A tournament has been started if there was none.
    void showRequested();

private:
    void onRunClicked();
    void refresh();
    [[nodiscard]] QString status() const;

    TournamentModel &m_tournament;
    EntryForm &m_form;
    QPushButton *m_run;
    QPushButton *m_stop;
    QPushButton *m_show;
    QProgressBar *m_progress;
    QLabel *m_status;
    bool m_formChanged = true; ///< Since the last start.
};

} // namespace jokenpo
