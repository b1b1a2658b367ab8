#include "training/mind_reader_trainer.h"

#include "bots/mind_reader/forecaster.h"
#include "training/adam.h"

#include <algorithm>

namespace jokenpo::training {
namespace {

using mind_reader::Weights;

constexpr int steps = 1500;
constexpr float learningRate = 0.015F;

// How many whole games and how many openings a step takes from each set.
constexpr int gamesPerStep = 2;
constexpr int openingsPerStep = 8;

constexpr std::size_t openingRounds = 30;
/// The part of the loss that comes from openings. Every set has an equal part in it.
constexpr float openingShare = 0.25F;

// The strength of the L2 regularisation, relative to the mean log loss per round. The population's
// is higher because other people differ from those of any one study.
constexpr float populationPenalty = 2e-3F;
constexpr float playerPenalty = 1e-3F;

/// Games that make up a fixed share of the loss, and are drawn a few at a time.
class Batches
{
public:
    Batches(std::vector<RecordedGame> games, int size, float share)
        : m_games(std::move(games))
        , m_size(size)
    {
        std::size_t rounds = 0;
        for (const RecordedGame &game : m_games)
            rounds += game.rounds.size();
        const float meanLength = static_cast<float>(rounds) / static_cast<float>(m_games.size());
        m_sharePerRound = share / (meanLength * static_cast<float>(size));
    }

    /// Adds the gradient of the next batch. Each pass uses every game once, in a new random order.
    void addGradient(const Weights &weights, Rng &rng, Weights &gradient)
    {
        for (int count = 0; count < m_size; ++count) {
            if (m_unused == 0)
                m_unused = m_games.size();
            const std::size_t drawn = rng.below(m_unused--);
            std::swap(m_games[drawn], m_games[m_unused]);
            addGradientOf(m_games[m_unused], weights, gradient);
        }
    }

private:
    void addGradientOf(const RecordedGame &game, const Weights &weights, Weights &gradient) const
    {
        const MoveCycle cycle(game.variant);
        mind_reader::Forecaster forecaster(cycle, weights);
        for (const PerSeat<Move> &round : game.rounds) {
            const Position move = cycle.positionOf(round[Seat::One]);
            forecaster.addGradient(move, m_sharePerRound, gradient);
            forecaster.observe(move, cycle.positionOf(round[Seat::Two]));
        }
    }

    std::vector<RecordedGame> m_games;
    std::size_t m_unused = 0; ///< The games before this index are yet to be used in this pass.
    int m_size;
    float m_sharePerRound = 0;
};

std::vector<Batches> batchesOf(std::vector<GameSet> sets)
{
    std::erase_if(sets, [](const GameSet &set) { return set.games.empty(); });
    float shares = 0;
    for (const GameSet &set : sets)
        shares += static_cast<float>(set.share);

    std::vector<Batches> all;
    for (GameSet &set : sets) {
        all.emplace_back(set.games, gamesPerStep,
                         (1 - openingShare) * static_cast<float>(set.share) / shares);
        for (RecordedGame &game : set.games)
            game.rounds.resize(std::min(game.rounds.size(), openingRounds));
        all.emplace_back(set.games, openingsPerStep,
                         openingShare / static_cast<float>(sets.size()));
    }
    return all;
}

} // namespace

Weights trainMindReader(const std::vector<GameSet> &sets, Seed seed)
{
    Weights weights;
    Weights gradient;
    Adam population(weights.populationLines(), gradient.populationLines());
    Adam player(weights.playerLines(), gradient.playerLines());
    Rng rng(seed);

    std::vector<Batches> sources = batchesOf(sets);
    for (int step = 0; step < steps; ++step) {
        for (Batches &batches : sources)
            batches.addGradient(weights, rng, gradient);
        const float rate = learningRate * static_cast<float>(steps - step) / steps;
        population.step(rate, populationPenalty);
        player.step(rate, playerPenalty);
    }
    return weights;
}

} // namespace jokenpo::training
