#include "model/app_model.h"

#include <QFileInfo>

namespace jokenpo {

AppModel::AppModel(SettingsStore &store, const QString &historyPath, std::optional<Seed> chosenSeed)
    : settings(store)
    , preferences(store)
    , setup(store, !chosenSeed)
    , writer(historyPath)
    , match(setup, preferences, writer, isolation, chosenSeed)
    , series(match.presenter())
    , sounds(preferences)
    , history(writer)
    , historyActions(history, writer)
    , playerStats(history, writer)
    , savedTournaments(tournament, writer)
    , workshop(isolation, QFileInfo(historyPath).path())
    , m_chosenSeed(chosenSeed)
{
    sounds.follow(match.presenter(), &match.forecasts());
    // Matches may have been deleted, imported or restored.
    QObject::connect(&history, &HistoryModel::modelReset, &match.memory(),
                     &PlayerMemory::reloadIfUnplayed);
    QObject::connect(&history, &HistoryModel::modelReset, &match.bestBet(), &BestBet::reload);
    QObject::connect(&match.session(), &PlaySession::locked, &sounds, [this] {
        if (match.session().config().players.mode() == PlayMode::TwoPeople)
            sounds.cue(Sound::Lock);
    });
}

ChallengeProgress &AppModel::challengeProgress()
{
    if (!m_challengeProgress) {
        m_challengeProgress = std::make_unique<ChallengeProgress>(setup, preferences, writer);
        // The stars of "You" go to a name along with the matches.
        QObject::connect(&match, &MatchController::handoverChanged, m_challengeProgress.get(),
                         &ChallengeProgress::reload);
    }
    return *m_challengeProgress;
}

ChallengeController &AppModel::challenges()
{
    if (!m_challenges)
        m_challenges = std::make_unique<ChallengeController>(
            match, challengeProgress(), preferences, writer, sounds, m_chosenSeed);
    return *m_challenges;
}

TournamentSetup &AppModel::tournamentSetup()
{
    if (!m_tournamentSetup)
        m_tournamentSetup = std::make_unique<TournamentSetup>(tournament, preferences, isolation,
                                                              savedTournaments.openTask());
    return *m_tournamentSetup;
}

bool AppModel::saveAll()
{
    match.finishSaving();
    savedTournaments.finishSaving();
    return writer.flush();
}

} // namespace jokenpo
