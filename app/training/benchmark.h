#pragma once

#include "analysis/forecast_quality.h"
#include "training/opponent.h"

namespace jokenpo::training {

using BotMaker = std::function<std::unique_ptr<Bot>()>;

/// The bot's mean wins minus losses in classic matches against the entrant.
Estimate meanLead(const BotMaker &makeBot, const Entrant &entrant, int matches, Seed seed);

/// A bot against a population, as in Lanctot et al. (2023).
struct Benchmark
{
    std::vector<Estimate> leads; ///< By entrant.
    Estimate meanReturn;         ///< The mean of the leads.

    /// What the most successful entrant takes. The closest few are replayed with fresh seeds, since
    /// the highest of many noisy means would overstate it.
    Estimate exploitability;

    [[nodiscard]] Estimate aggregate() const;

    static Benchmark run(const BotMaker &makeBot, const std::vector<Entrant> &entrants, int matches,
                         Seed seed);
};

/// The Mind Reader's forecasts of each game, with weights fitted to the games of the other folds.
ForecastQuality crossValidate(const std::vector<RecordedGame> &games, int folds, Seed seed);

} // namespace jokenpo::training
