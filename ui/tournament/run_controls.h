#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace jokenpo {

class EntryForm;
class TournamentModel;

/// Start, pause, stop and progress, and the way into the show.
class RunControls : public QWidget
{
    Q_OBJECT

public:
    RunControls(TournamentModel &tournament, EntryForm &form, QWidget *parent = nullptr);

signals:
    /// There is a tournament to show: one is started first if there is none.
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
