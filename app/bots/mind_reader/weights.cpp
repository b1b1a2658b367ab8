#include "bots/mind_reader/weights.h"

#include "bots/mind_reader/feature_tracker.h"

#include <algorithm>

namespace jokenpo::mind_reader {

Weights::Weights()
    : features(featureSources().size())
{
    const RecentRounds recent{MoveCycle(Variant::Classic)};
    for (std::size_t table = 0; table < population.size(); ++table) {
        const auto rows =
            static_cast<std::size_t>(recent.combinationCount(populationContexts[table].context));
        population[table].resize(rows * populationMoveCount);
    }
}

std::vector<WeightLine> Weights::lines()
{
    std::vector<WeightLine> all = populationLines();
    std::ranges::move(playerLines(), std::back_inserter(all));
    return all;
}

std::vector<WeightLine> Weights::populationLines()
{
    std::vector<WeightLine> all{{"crowd, first move", firstMove}};
    for (std::size_t table = 0; table < population.size(); ++table)
        all.push_back({std::string("crowd, ") + populationContexts[table].name, population[table]});
    return all;
}

std::vector<WeightLine> Weights::playerLines()
{
    std::vector<WeightLine> all{{"boldness", logitScale}};
    for (std::size_t index = 0; FeatureWeights & feature : features) {
        const std::string &name = featureSources()[index++].name;
        all.insert(all.end(), {{name + ", first guess", {&feature.base, 1}},
                               {name + ", forecast", {&feature.forecast, 1}},
                               {name + ", trust", feature.reliability}});
    }
    return all;
}

} // namespace jokenpo::mind_reader
