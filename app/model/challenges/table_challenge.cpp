#include "model/challenges/table_challenge.h"

#include "model/challenges/opponent_player.h"
#include "players/table_file.h"
#include "text/words.h"

namespace jokenpo {

TableChallenge::TableChallenge(ChallengeProgress &progress, QObject *parent)
    : QObject(parent)
    , m_progress(progress)
{
    connect(&m_draft, &TableDraft::edited, this, &TableChallenge::record);
}

void TableChallenge::open(ChallengeId id, const Attempt &stored)
{
    if (stored.id == m_attempt.id && stored.steps == m_attempt.steps
        && stored.throws == m_attempt.throws)
        return;
    m_task.abandon();
    m_id = id;
    m_attempt = stored;
    m_opponent = ChallengeOpponent::draw(id, stored.seed.value_or(0));
    m_trial = Trial();
    const Result<TableFile> file =
        attempt([&] { return TableFile::fromJson(stored.steps.toUtf8()); });
    m_draft.reset(file && file->table.shape.variant == Variant::Classic ? file->table
                                                                        : BotTable::uniform({}));
}

void TableChallenge::tryTable()
{
    if (m_task.isRunning())
        return;
    const Seed seed = deriveSeed(m_attempt.seed.value_or(0), m_attempt.throws);
    m_task.start(
        {},
        [setup = Trial::Setup::ofTable(m_draft.table(), playerOf(challenge(), m_opponent), seed,
                                       challenge().rules.count)](const Progress &progress) {
            return Trial::play(setup, progress);
        },
        [this](Result<Trial> trial) { finishTry(std::move(trial)); });
}

int TableChallenge::stars() const
{
    return hasPassed() ? m_attempt.stars : challenge().limits.starsFor(m_attempt.throws + 1);
}

QString TableChallenge::standing() const
{
    return tr("Tries: %L1").arg(m_attempt.throws);
}

QString TableChallenge::report() const
{
    if (!hasTried())
        return {};
    // Rounded down, so that a narrow miss does not read as the goal.
    const int percent = 100 * m_trial.wins / m_trial.log.rounds();
    const QString won = Words::percent(percent / 100.0);
    return lastTryPasses() ? tr("Your bot won %1 of the rounds.").arg(won)
                           : tr("Your bot won %1 of the rounds, and it needs %2.")
                                 .arg(won, Words::percent(goalWinShare));
}

bool TableChallenge::lastTryPasses() const
{
    return m_trial.wins >= goalWinShare * challenge().rules.count;
}

void TableChallenge::finishTry(Result<Trial> trial)
{
    if (!trial)
        return;
    m_trial = std::move(*trial);
    if (const BotTable &table = *m_trial.bot.table();
        !hasPassed() && table != BotTable::uniform(table.shape)) {
        m_attempt.stars = lastTryPasses() ? stars() : 0;
        ++m_attempt.throws;
        record();
    }
    emit tried();
}

void TableChallenge::record()
{
    m_attempt.steps = QString::fromUtf8(TableFile{{}, m_draft.table()}.toJson().simplified());
    m_progress.record(m_attempt);
}

} // namespace jokenpo
