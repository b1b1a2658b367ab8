#pragma once

#include "bots/champion/gating_network.h"
#include "training/benchmark.h"

namespace jokenpo::training {

/// The settings of a training run.
struct TrainingConfig
{
    /// The opponents in half of the matches. Sparring partners play the rest, or all if it is
    /// empty.
    std::vector<OpponentMaker> opponents;
    int matches = 0;
    Seed seed = 0;

    /// Called periodically with the number of matches played, and with the mean lead and the log
    /// loss in bits per move since the previous call.
    std::function<void(int, double, double)> onProgress;
};

/// Trains the gating network to minimise the log loss of its forecasts. The matches are played
/// during training, always with the latest weights.
std::unique_ptr<champion::GatingWeights> trainChampion(const TrainingConfig &config);

} // namespace jokenpo::training
