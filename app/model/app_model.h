#pragma once

#include "model/challenges/challenge_controller.h"
#include "model/history/history_actions.h"
#include "model/history/player_stats_model.h"
#include "model/match_controller.h"
#include "model/play/series.h"
#include "model/play/sound_cues.h"
#include "model/tournament/saved_tournaments.h"
#include "model/tournament/tournament_setup.h"
#include "model/workshop/workshop_model.h"

namespace jokenpo {

/// Owns the models that live as long as the window, and connects them to each other. Only the main
/// window sees it whole; it hands each view the models that the view uses.
class AppModel
{
public:
    AppModel(SettingsStore &store, const QString &historyPath, std::optional<Seed> chosenSeed);

    /// Call before quitting. False if something could not be saved; writer.error() then says why.
    bool saveAll();

    // These are made on first use. They read the history, and by then the window is there to report
    // a damaged one.
    ChallengeProgress &challengeProgress();
    ChallengeController &challenges();
    TournamentSetup &tournamentSetup();

    SettingsStore &settings;
    Preferences preferences;
    MatchSetup setup;
    HistoryWriter writer;
    Isolation isolation;
    MatchController match;
    Series series;
    SoundCues sounds;
    HistoryModel history;
    HistoryActions historyActions;
    PlayerStatsModel playerStats;
    TournamentModel tournament;
    SavedTournaments savedTournaments;
    WorkshopModel workshop;

private:
    std::optional<Seed> m_chosenSeed;
    std::unique_ptr<ChallengeProgress> m_challengeProgress;
    std::unique_ptr<ChallengeController> m_challenges;
    std::unique_ptr<TournamentSetup> m_tournamentSetup;
};

} // namespace jokenpo
