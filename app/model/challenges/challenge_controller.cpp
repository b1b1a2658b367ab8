#include "model/challenges/challenge_controller.h"

#include "model/match_controller.h"
#include "model/play/sound_cues.h"

#include <QRandomGenerator>

namespace jokenpo {

ChallengeController::ChallengeController(MatchController &play, MatchSetup &setup,
                                         const Preferences &preferences, HistoryWriter &writer,
                                         SoundCues &sounds, std::optional<Seed> chosenSeed,
                                         QObject *parent)
    : QObject(parent)
    , m_people(play.people())
    , m_writer(writer)
    , m_remembers(!chosenSeed)
    , m_seeds(chosenSeed.value_or(QRandomGenerator::system()->generate64()))
    , m_progress(setup, preferences, writer)
    , m_match(m_progress, writer, m_people, m_seeds.next())
    , m_table(m_progress, m_seeds.next())
{
    const auto applyMotion = [this, &preferences] {
        m_match.presenter().setPace(preferences.reducedMotion() ? Presenter::Pace::Still
                                                                : Presenter::Pace::Animated);
    };
    applyMotion();
    connect(&preferences, &Preferences::reducedMotionChanged, this, applyMotion);

    // A match on the Play page would take the new name, although it may be somebody else's. It is
    // left instead, and can be resumed from the history.
    connect(&m_progress, &ChallengeProgress::aboutToRename, &play, [&play] {
        if (play.session().isInProgress())
            play.newMatch();
    });
    // The stars of "You" go to a name along with the matches.
    connect(&play, &MatchController::handoverChanged, &m_progress, &ChallengeProgress::reload);

    sounds.followRounds(m_match.presenter());
    connect(&m_match.presenter(), &Presenter::finished, &sounds,
            [this, &sounds] { sounds.cue(m_match.stars() > 0 ? Sound::Victory : Sound::Defeat); });
    connect(&m_table, &TableChallenge::tried, &sounds,
            [this, &sounds] { sounds.cue(m_table.hasPassed() ? Sound::Victory : Sound::Loss); });
}

void ChallengeController::open(ChallengeId id)
{
    if (!m_progress.isOpen(id))
        return;
    if (challengeOf(id).isBuilt() ? m_table.canContinue(id) : m_match.canContinue(id))
        emit opened(id);
    else
        restart(id);
}

void ChallengeController::restart(ChallengeId id)
{
    PastMatches memory;
    if (id == ChallengeId::Final && m_remembers) {
        memory = ordinaryMatches();
        std::ranges::move(challengeMatches(), std::back_inserter(memory));
    }
    if (challengeOf(id).isBuilt())
        m_table.start(id);
    else
        m_match.start(id, latestRounds(memory));
    emit opened(id);
}

Finale ChallengeController::finale()
{
    const QString personId = m_progress.person().id();
    QDateTime lastForgotten;
    std::ignore = attempt([&] {
        m_writer.store().readPeople([&](PeopleQueries people) {
            lastForgotten = people.lastForgotten(personId, Variant::Classic);
        });
    });
    return Finale::of(m_progress, ordinaryMatches(), challengeMatches(), lastForgotten);
}

PastMatches ChallengeController::ordinaryMatches()
{
    return m_people.recall(m_progress.person().id(), Variant::Classic, {});
}

PastMatches ChallengeController::challengeMatches()
{
    const QString personId = m_progress.person().id();
    PastMatches found;
    // If the history cannot be read, the Mind Reader remembers less, and says how much.
    if (!m_people.isBeingForgotten(personId)) {
        std::ignore = attempt([&] {
            m_writer.store().readPeople([&](PeopleQueries people) {
                found = people.challengesAgainst(personId, *findBot(mindReaderId));
            });
        });
    }
    return found;
}

} // namespace jokenpo
