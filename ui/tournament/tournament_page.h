#pragma once

#include "model/tournament/entrant_reader.h"
#include "model/tournament/grade_export.h"

#include <QStackedWidget>

namespace jokenpo {

class Preferences;
class SavedTournaments;
class SoundCues;
class TournamentModel;
class TournamentSetup;
class ShowView;

/// The teacher's steps beside the entrants and results, or the show in place of both.
class TournamentPage : public QStackedWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    TournamentPage(TournamentModel &tournament, TournamentSetup &setup, SavedTournaments &saved,
                   const Preferences &preferences, SoundCues &sounds, QWidget *parent);

    void addPaths(const QStringList &paths,
                  EntrantReader::Trials trials = EntrantReader::Trials::AtOnce);

signals:
    void workshopRequested();

private:
    QWidget *makeTabsCard();
    void openShow();
    void closeShow();

    TournamentModel &m_tournament;
    TournamentSetup &m_setup;
    SavedTournaments &m_saved;
    const Preferences &m_preferences;
    SoundCues &m_sounds;
    GradeExport m_exports{m_tournament};
    ShowView *m_show = nullptr; ///< Built on first use.
};

} // namespace jokenpo
