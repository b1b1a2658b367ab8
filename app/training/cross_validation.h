#pragma once

#include "analysis/forecast_quality.h"
#include "training/mind_reader_trainer.h"

namespace jokenpo::training {

/// How well the Mind Reader forecasts some players, in long games and in short matches.
struct Validation
{
    static constexpr int shortRounds = 5;

    ForecastQuality wholeGames;
    ForecastQuality openings;     ///< The first `shortRounds` rounds of each game.
    ForecastQuality shortMatches; ///< Each game cut into matches of `shortRounds` rounds.
    ForecastQuality remembered;   ///< Those matches, with memory of the game's earlier ones.

    void add(const RecordedGame &game, const mind_reader::Weights &weights);
};

/// K-fold cross-validation: each game is forecast with weights fitted to the games of the other
/// folds. There is one result for each set.
std::vector<Validation> crossValidate(const std::vector<GameSet> &sets, int folds, Seed seed);

} // namespace jokenpo::training
