#pragma once

#include "bots/champion/gating_network.h"
#include "training/opponent.h"

namespace jokenpo::training {

struct Course
{
    std::vector<Entrant> entrants; ///< They play half the matches, and sparring partners the rest.
    int matches = 0;
    Seed seed = 0;

    /// Told now and then the matches played, and the mean lead and bits a move since the last call.
    std::function<void(int, double, double)> onProgress;
};

/// Plays the matches with the weights as they improve, and lowers the forecasts' log loss.
std::unique_ptr<champion::GatingWeights> trainChampion(const Course &course);

} // namespace jokenpo::training
