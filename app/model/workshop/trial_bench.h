#pragma once

#include "model/task.h"
#include "model/workshop/table_trial.h"

namespace jokenpo {

class TableDraft;

/// Tries a draft again after every change: against the chosen opponent, and against each built-in
/// bot. A result stays until the next replaces it. The dice stay the same too, so whatever differs
/// is due to the change.
class TrialBench : public QObject
{
    Q_OBJECT

public:
    /// `draft` must outlive it. Nothing is played before the first change or run().
    explicit TrialBench(const TableDraft &draft, QObject *parent = nullptr);
    ~TrialBench() override;

    void run();
    void rollAgain();

    [[nodiscard]] const PlayerRef &opponent() const { return m_opponent; }
    void setOpponent(const PlayerRef &bot);

    /// Makes the opponent of a table bot's file or a program.
    Result<> loadOpponent(const QString &path);

    /// The bot that was last loaded, which stays on offer.
    [[nodiscard]] const std::optional<PlayerRef> &guest() const { return m_guest; }

    /// The latest trial against the chosen opponent, or why there is none. Before the first, the
    /// error has no message.
    [[nodiscard]] const Result<TableTrial> &trial() const { return m_trial; }

    /// In the order of builtInBots(). It is empty until all have been played.
    [[nodiscard]] const std::vector<TableTrial> &league() const { return m_league; }

    /// The work on trial(), which can take long against a program.
    [[nodiscard]] Task &task() { return m_trialTask; }

signals:
    void opponentChanged();
    void trialChanged();
    void leagueChanged();

private:
    void runTrial();
    void runLeague();

    const TableDraft &m_draft;
    PlayerRef m_opponent = PlayerRef::builtIn("cycle");
    std::optional<PlayerRef> m_guest;
    Seed m_seed = 2; ///< With these dice, a blank table starts even with every built-in bot.
    Result<TableTrial> m_trial = Error{};
    std::vector<TableTrial> m_league;
    Task m_trialTask;
    Task m_leagueTask;
    std::stop_source m_stop; ///< Ends an outdated trial's wait for a program.
};

} // namespace jokenpo
