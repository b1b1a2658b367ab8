#pragma once

#include "model/play/trial_runner.h"

namespace jokenpo {

class TableDraft;

/// Tries a draft again after every change: against the chosen opponent, and against each built-in
/// bot. A result stays until the next replaces it. The seed stays the same, so whatever differs
/// is due to the change.
class TrialBench : public QObject
{
    Q_OBJECT

public:
    /// `draft` must outlive it. Nothing is played before the first change or run().
    TrialBench(const TableDraft &draft, Isolation &isolation, QObject *parent = nullptr);

    void run();
    void rollAgain();
    /// Plays the opponent again, once the user has agreed that it runs without isolation.
    void runWithoutIsolation() { m_runner.repeatWithoutIsolation(); }

    [[nodiscard]] const PlayerRef &opponent() const { return m_opponent; }
    void setOpponent(const PlayerRef &bot);

    /// Makes the opponent of a table bot's file or a program.
    Result<> loadOpponent(const QString &path);

    /// The bot that was last loaded, which stays on offer.
    [[nodiscard]] const std::optional<PlayerRef> &loadedBot() const { return m_loadedBot; }

    /// The latest trial against the chosen opponent, or why there is none. Before the first, the
    /// error has no message.
    [[nodiscard]] const Result<Trial> &trial() const { return m_trial; }
    /// The opponent's forfeit, if that is why there is no trial().
    [[nodiscard]] const std::optional<Fault> &forfeit() const { return m_forfeit; }

    /// In the order of builtInBots(). It is empty until all have been played.
    [[nodiscard]] const std::vector<Trial> &builtInTrials() const { return m_builtInTrials; }

    /// The work on trial(), which can take long against a program.
    [[nodiscard]] Task &task() { return m_runner.task(); }

signals:
    void opponentChanged();
    void trialChanged();
    void builtInTrialsChanged();

private:
    static PlayerRef firstOpponent() { return PlayerRef::builtIn("cycle"); }

    void runTrial();
    void setTrial(const Result<Trial> &trial);
    void runBuiltInTrials();

    const TableDraft &m_draft;
    TrialRunner m_runner;
    PlayerRef m_opponent = firstOpponent();
    std::optional<PlayerRef> m_loadedBot;
    Seed m_seed = 2; ///< With this seed, a blank table starts even with every built-in bot.
    Result<Trial> m_trial = Error{};
    std::optional<Fault> m_forfeit;
    std::vector<Trial> m_builtInTrials;
    Task m_builtInTask;
};

} // namespace jokenpo
