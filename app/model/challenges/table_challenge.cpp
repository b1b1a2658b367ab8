#include "model/challenges/table_challenge.h"

#include "challenges/goal_progress.h"
#include "model/challenges/opponent_player.h"
#include "text/words.h"

namespace jokenpo {
namespace {

/// Dice are the answer to one challenge, so that one starts from a table with a habit.
BotTable startingTable(const Challenge &challenge)
{
    if (challenge.goal == Goal::WinWithTable)
        return BotTable::uniform({challenge.rules.variant, Cue::None});
    BotTable table = BotTable::uniform({challenge.rules.variant, Cue::OwnMove});
    table.rows = {{1, 3, 1}, {1, 1, 2}, {2, 1, 0}};
    return table;
}

} // namespace

TableChallenge::TableChallenge(ChallengeProgress &progress, Seed seed, QObject *parent)
    : QObject(parent)
    , m_progress(progress)
    , m_seeds(seed)
{
}

void TableChallenge::start(ChallengeId id)
{
    m_task.abandon();
    m_id = id;
    m_opponent = ChallengeOpponent::draw(id, m_seeds.next());
    m_attempt = m_progress.beginAttempt(id);
    m_trial = Trial();
    m_tries = 0;
    m_draft.reset(startingTable(challenge()));
    emit started();
}

bool TableChallenge::canContinue(ChallengeId id) const
{
    return id == m_id && m_attempt.personId == m_progress.person().id() && !hasPassed();
}

void TableChallenge::tryTable()
{
    if (m_task.isRunning())
        return;
    m_task.start(
        {},
        [setup = Trial::Setup::ofTable(m_draft.table(), playerOf(m_opponent), m_seeds.next(),
                                       challenge().rules.count)](const Progress &progress) {
            return Trial::play(setup, progress);
        },
        [this, counts = m_draft.table() != startingTable(challenge())](Result<Trial> trial) {
            finishTry(std::move(trial), counts);
        });
}

int TableChallenge::stars() const
{
    return hasPassed() ? m_attempt.stars : challenge().starsFor(m_tries + 1);
}

QString TableChallenge::report() const
{
    if (!hasTried())
        return {};
    const bool passes = tablePasses(challenge(), m_trial.wins, m_trial.losses);
    if (challenge().goal == Goal::WinWithTable) {
        // Rounded down, so that a narrow miss does not read as the goal.
        const int percent = 100 * m_trial.wins / m_trial.log.rounds();
        const QString won = Words::percent(percent / 100.0);
        return passes ? tr("Your bot won %1 of the rounds. You did it!").arg(won)
                      : tr("Your bot won %1 of the rounds, and it needs %2.")
                            .arg(won, Words::percent(goalWinShare));
    }
    return (passes ? tr("Your bot's lead is %1, and luck allows ±%2. You held the Champion!")
                   : tr("Your bot's lead is %1, and luck allows only ±%2."))
        .arg(m_trial.leadText(), Words::number(m_trial.chanceBound()));
}

void TableChallenge::finishTry(Result<Trial> trial, bool counts)
{
    if (!trial)
        return;
    m_trial = std::move(*trial);
    m_tries += counts ? 1 : 0;
    if (!hasPassed() && tablePasses(challenge(), m_trial.wins, m_trial.losses)) {
        m_attempt.rounds = m_trial.log.rounds();
        m_attempt.stars = challenge().starsFor(m_tries);
        m_progress.record(m_attempt);
    }
    emit tried();
}

} // namespace jokenpo
