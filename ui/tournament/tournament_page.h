#pragma once

#include <QStackedWidget>

namespace jokenpo {

class EntryForm;
class Preferences;
class SavedTournaments;
class SoundCues;
class TournamentModel;
class ShowView;

/// The entry form beside the results, or the show in place of both.
class TournamentPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    TournamentPage(TournamentModel &tournament, SavedTournaments &saved,
                   const Preferences &preferences, SoundCues &sounds, QWidget *parent);

    void addPaths(const QStringList &paths);

signals:
    void workshopRequested();

private:
    QWidget *makeResults();
    void openShow();

    TournamentModel &m_tournament;
    SavedTournaments &m_saved;
    const Preferences &m_preferences;
    SoundCues &m_sounds;
    EntryForm *m_form;
    ShowView *m_show = nullptr; ///< Built on first use.
};

} // namespace jokenpo
