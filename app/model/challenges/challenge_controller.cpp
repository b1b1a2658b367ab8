#include "model/challenges/challenge_controller.h"

#include "model/match_controller.h"
#include "model/play/sound_cues.h"

#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace jokenpo {

ChallengeController::ChallengeController(MatchController &play, ChallengeProgress &progress,
                                         const Preferences &preferences, HistoryWriter &writer,
                                         SoundCues &sounds, std::optional<Seed> chosenSeed,
                                         QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_seeds(chosenSeed.value_or(QRandomGenerator::system()->generate64()))
    , m_progress(progress)
    , m_match(m_progress, writer, play.people())
    , m_table(m_progress)
    , m_answer(preferences, 420ms)
    , m_fight(preferences, 1300ms)
{
    const auto applyMotion = [this] {
        m_match.presenter().setPace(m_preferences.reducedMotion() ? Presenter::Pace::Still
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

    connect(&m_match.presenter(), &Presenter::finished, this, [this, &sounds] {
        sounds.cue(m_match.stars() > 0 ? Sound::Victory : Sound::Defeat);
        if (m_match.run().puzzle() && m_match.run().hasPassed())
            showAnswer();
    });
    connect(&m_table, &TableChallenge::tried, this,
            [this] { showFight(m_table.trial(), QString::fromUtf8(m_table.challenge().key)); });
    connect(&m_match, &ChallengeMatch::calledWrongly, &sounds,
            [&sounds] { sounds.cue(Sound::Loss); });
    sounds.followRounds(m_match.presenter());
    sounds.followRounds(m_fight.presenter());
    connect(&m_fight.presenter(), &Presenter::finished, &sounds, [this, &sounds] {
        if (!m_fight.presenter().config().challenge.isEmpty())
            sounds.cue(m_table.lastTryPasses() ? Sound::Victory : Sound::Loss);
    });
}

void ChallengeController::open(ChallengeId id)
{
    if (id == ChallengeId::Daily) {
        m_progress.readDate();
        openDay(m_progress.today());
        return;
    }
    if (!m_progress.isOpen(id))
        return;
    const std::optional<Attempt> latest = m_progress.latestAttempt(id);
    const bool goesOn =
        latest && latest->stars == 0
        && (challengeOf(id).isBuilt()
            || !ChallengeRun(id, latest->seed.value_or(0), latest->steps.toStdString()).isOver());
    openAttempt(id, goesOn ? *latest : m_progress.beginAttempt(id, m_seeds.next()));
}

void ChallengeController::openDay(QDate day)
{
    constexpr ChallengeId id = ChallengeId::Daily;
    if (day > m_progress.today())
        return;
    m_progress.reload(); // Another window may have begun it.
    openAttempt(id, m_progress.latestAttempt(id, day).value_or(
                        m_progress.beginAttempt(id, day.toJulianDay(), day)));
}

void ChallengeController::restart(ChallengeId id)
{
    if (id == ChallengeId::Daily)
        return;
    // Recorded at once, or the attempt that was given up would be the one to resume.
    const Attempt attempt = m_progress.beginAttempt(id, m_seeds.next());
    m_progress.record(attempt);
    openAttempt(id, attempt);
}

void ChallengeController::showFight(const Trial &trial, const QString &challengeKey)
{
    const PlayerRef &table = trial.bot;
    const MatchRules rules{table.table()->shape.variant, Length::Rounds,
                           static_cast<int>(trial.rounds.size())};
    const PlayerRef named = table.name().isEmpty() ? table.withName(tr("Your bot")) : table;
    const PlayerRef opponent =
        challengeKey.isEmpty() ? trial.opponent : trial.opponent.withName(tr("Opponent"));
    m_fight.start(
        {.config = {.players = {{{named, opponent}}}, .rules = rules, .challenge = challengeKey},
         .rounds = trial.rounds});
    emit fightStarted();
}

void ChallengeController::openAttempt(ChallengeId id, const Attempt &attempt)
{
    if (challengeOf(id).isBuilt())
        m_table.open(id, attempt);
    else
        m_match.open(id, attempt);
    if (id == ChallengeId::Daily && m_match.run().hasPassed())
        showAnswer();
    else
        emit opened(id);
}

void ChallengeController::showAnswer()
{
    const ChallengeRun &run = m_match.run();
    m_answer.start(
        {.config = m_match.config(),
         .rounds = run.puzzle()->beatenAfter(run.match().rounds(), Exhibition::slowRounds)});
    if (m_preferences.reducedMotion())
        m_answer.skip();
    emit solved();
}

} // namespace jokenpo
