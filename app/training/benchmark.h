#pragma once

#include "analysis/forecast_quality.h"
#include "training/opponent.h"

namespace jokenpo::training {

using BotFactory = std::function<std::unique_ptr<Bot>()>;

/// The bot's mean wins minus losses in classic matches against the entrant.
Estimate meanLead(const BotFactory &makeBot, const Entrant &entrant, int matches, Seed seed,
                  int rounds = matchRounds);

/// A bot's results against a population of opponents, measured as in Lanctot et al. (2023).
struct Benchmark
{
    std::vector<Estimate> leads; ///< The bot's mean lead over each entrant.
    Estimate meanReturn;         ///< The mean of the leads.

    /// The mean lead of the entrant that does best against the bot. The few best are replayed with
    /// fresh seeds, since the highest of many noisy means would overstate it.
    Estimate exploitability;

    /// The mean return minus the exploitability.
    [[nodiscard]] Estimate aggregate() const;

    static Benchmark run(const BotFactory &makeBot, const std::vector<Entrant> &entrants,
                         int matches, Seed seed);
};

} // namespace jokenpo::training
