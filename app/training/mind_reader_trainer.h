#pragma once

#include "bots/mind_reader/weights.h"
#include "core/recorded_game.h"
#include "core/rng.h"

namespace jokenpo::training {

/// Fits the weights to the players of these classic games, by L2-regularised logistic regression.
mind_reader::Weights trainMindReader(const std::vector<RecordedGame> &games, Seed seed);

} // namespace jokenpo::training
