#pragma once

#include "bots/mind_reader/weights.h"
#include "core/recorded_game.h"
#include "core/rng.h"

namespace jokenpo::training {

/// Classic games from one source, such as one experiment.
struct GameSet
{
    std::vector<RecordedGame> games;
    /// How much the whole set counts in a fit, relative to the other sets.
    int share = 1;
};

/// Fits the weights to the players of these games, by L2-regularised logistic regression. The first
/// rounds of each game count extra, since most real matches end there.
mind_reader::Weights trainMindReader(const std::vector<GameSet> &sets, Seed seed);

} // namespace jokenpo::training
