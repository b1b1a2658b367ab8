#include "model/workshop/trial_bench.h"

#include "model/play/single_bot.h"
#include "model/workshop/table_draft.h"

namespace jokenpo {

TrialBench::TrialBench(const TableDraft &draft, Isolation &isolation, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
    , m_permission(isolation)
{
    connect(&m_permission, &RunPermission::granted, this, &TrialBench::runTrial);
    // Otherwise every edit would ask again.
    connect(&m_permission, &RunPermission::refused, this, [this] { setOpponent(firstOpponent()); });
    connect(&draft, &TableDraft::changed, this, &TrialBench::run);
}

TrialBench::~TrialBench()
{
    m_stop.request_stop();
}

void TrialBench::run()
{
    requestTrial();
    runLeague();
}

void TrialBench::runWithoutIsolation()
{
    m_permission.requestWithoutIsolation({m_opponent});
}

void TrialBench::rollAgain()
{
    ++m_seed;
    run();
}

void TrialBench::setOpponent(const PlayerRef &bot)
{
    m_opponent = bot;
    emit opponentChanged();
    requestTrial();
}

Result<> TrialBench::loadOpponent(const QString &path)
{
    const Result<PlayerRef> bot = singleBotIn(path);
    if (!bot)
        return bot.error();
    m_guest = *bot;
    setOpponent(*bot);
    return {};
}

void TrialBench::requestTrial()
{
    m_stop.request_stop();
    m_trialTask.abandon();
    m_permission.request({m_opponent});
}

void TrialBench::runTrial(bool isIsolated)
{
    m_stop = {};
    m_trialTask.start(
        tr("Playing…"),
        [table = m_draft.table(), opponent = m_opponent, seed = m_seed, stop = m_stop.get_token(),
         isIsolated](const Progress &progress) {
            return TableTrial::play(table, opponent, seed, progress, stop, TableTrial::usualRounds,
                                    isIsolated);
        },
        [this](Result<TableTrial> trial) {
            m_forfeit = trial ? trial->forfeit : std::nullopt;
            m_trial = std::move(trial);
            if (m_forfeit) {
                m_trial = Error{tr("%1 forfeited. %2")
                                    .arg(m_opponent.displayName(), m_forfeit->whatHappened())};
            }
            emit trialChanged();
        });
}

void TrialBench::runLeague()
{
    m_leagueTask.start(
        tr("Playing…"),
        [table = m_draft.table(), seed = m_seed](const Progress &progress) {
            std::vector<TableTrial> league;
            for (const BotInfo &bot : builtInBots())
                league.push_back(
                    TableTrial::play(table, PlayerRef::builtIn(bot.id), seed, progress));
            return league;
        },
        [this](Result<std::vector<TableTrial>> league) {
            m_league = league ? std::move(*league) : std::vector<TableTrial>();
            emit leagueChanged();
        });
}

} // namespace jokenpo
