#pragma once

#include "analysis/forecast_quality.h"

namespace jokenpo::training {

/// The length of a match in the competitions.
inline constexpr int matchRounds = 1000;

/// These make a fresh bot for each match. The seed is for an opponent that draws its settings.
using BotMaker = std::function<std::unique_ptr<Bot>()>;
using OpponentMaker = std::function<std::unique_ptr<Bot>(Seed)>;

/// Plays a match, and returns the bot's wins minus its losses.
int leadOver(const OpponentMaker &makeOpponent, Seed opponentSeed, Bot &bot, Seed botSeed,
             const MatchRules &rules);

/// The bot's mean lead in classic matches against the opponent.
Estimate meanLead(const BotMaker &makeBot, const OpponentMaker &makeOpponent, int matches,
                  Seed seed, int rounds = matchRounds);

/// A bot's results against a population of opponents, measured as in Lanctot et al. (2023).
struct Benchmark
{
    std::vector<Estimate> leads; ///< The bot's mean lead over each opponent.
    Estimate meanReturn;         ///< The mean of the leads.

    /// The mean lead of the opponent that does best against the bot. The few best are replayed with
    /// fresh seeds, since the highest of many noisy means would overstate it.
    Estimate exploitability;

    /// The mean return minus the exploitability.
    [[nodiscard]] Estimate aggregate() const;

    static Benchmark run(const BotMaker &makeBot, const std::vector<OpponentMaker> &opponents,
                         int matches, Seed seed);
};

} // namespace jokenpo::training
