#include "model/workshop/trial_bench.h"

#include "model/play/single_bot.h"
#include "model/workshop/table_draft.h"

namespace jokenpo {

TrialBench::TrialBench(const TableDraft &draft, Isolation &isolation, QObject *parent)
    : QObject(parent)
    , m_draft(draft)
    , m_runner(isolation)
{
    connect(&m_runner, &TrialRunner::finished, this, &TrialBench::setTrial);
    // Otherwise every edit would ask again.
    connect(&m_runner, &TrialRunner::refused, this, [this] { setOpponent(firstOpponent()); });
    connect(&draft, &TableDraft::changed, this, &TrialBench::run);
}

void TrialBench::run()
{
    runTrial();
    runBuiltInTrials();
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
    runTrial();
}

Result<> TrialBench::loadOpponent(const QString &path)
{
    const Result<PlayerRef> bot = singleBotIn(path);
    if (!bot)
        return bot.error();
    m_loadedBot = *bot;
    setOpponent(*bot);
    return {};
}

void TrialBench::runTrial()
{
    m_runner.start(Trial::Setup::ofTable(m_draft.table(), m_opponent, m_seed));
}

void TrialBench::setTrial(const Result<Trial> &trial)
{
    m_trial = trial;
    m_forfeit = trial ? trial->forfeit : std::nullopt;
    if (m_forfeit)
        m_trial =
            Error{tr("%1 forfeited. %2").arg(m_opponent.displayName(), m_forfeit->whatHappened())};
    emit trialChanged();
}

void TrialBench::runBuiltInTrials()
{
    m_builtInTask.start(
        tr("Playing…"),
        [table = m_draft.table(), seed = m_seed](const Progress &progress) {
            std::vector<Trial> trials;
            for (const BotInfo &bot : builtInBots())
                trials.push_back(Trial::play(
                    Trial::Setup::ofTable(table, PlayerRef::builtIn(bot.id), seed), progress));
            return trials;
        },
        [this](Result<std::vector<Trial>> trials) {
            m_builtInTrials = trials ? std::move(*trials) : std::vector<Trial>();
            emit builtInTrialsChanged();
        });
}

} // namespace jokenpo
