#include "training/mind_reader_trainer.h"

#include "bots/mind_reader/forecaster.h"
#include "training/adam.h"

#include <algorithm>

namespace jokenpo::training {
namespace {

using mind_reader::Weights;

constexpr int steps = 1500;
constexpr int gamesPerStep = 2;
constexpr float learningRate = 0.015F;

/// The strength of the L2 regularisation, relative to the mean log loss per round.
constexpr float weightPenalty = 4e-4F;

void addGradient(const RecordedGame &game, const Weights &weights, float share, Weights &gradient)
{
    const MoveCycle cycle(game.variant);
    mind_reader::Forecaster forecaster(cycle, weights);
    for (const PerSeat<Move> &round : game.rounds) {
        const Position move = cycle.positionOf(round[Seat::One]);
        forecaster.addGradient(move, share, gradient);
        forecaster.observe(move, cycle.positionOf(round[Seat::Two]));
    }
}

} // namespace

Weights trainMindReader(const std::vector<RecordedGame> &games, Seed seed)
{
    Weights weights;
    Weights gradient;
    Adam adam(weights.lines(), gradient.lines());
    Rng rng(seed);

    float meanLength = 0;
    for (const RecordedGame &game : games)
        meanLength += static_cast<float>(game.rounds.size()) / static_cast<float>(games.size());

    std::vector<const RecordedGame *> waiting;
    for (int step = 0; step < steps; ++step) {
        for (int count = 0; count < gamesPerStep; ++count) {
            // Each pass uses every game once, in a new random order.
            if (waiting.empty())
                std::ranges::transform(games, std::back_inserter(waiting),
                                       [](const auto &game) { return &game; });
            std::swap(waiting[rng.below(waiting.size())], waiting.back());
            addGradient(*waiting.back(), weights, 1 / (meanLength * gamesPerStep), gradient);
            waiting.pop_back();
        }
        adam.penalise(weightPenalty);
        adam.step(learningRate * static_cast<float>(steps - step) / steps);
    }
    return weights;
}

} // namespace jokenpo::training
