#include "bots/mind_reader/weights.h"

#include "bots/mind_reader/clues.h"

namespace jokenpo::mind_reader {

Weights::Weights()
    : clues(clueSources().size())
{
    const Trail trail{Wheel(Variant::Classic)};
    for (std::size_t table = 0; table < crowd.size(); ++table) {
        const auto situations =
            static_cast<std::size_t>(trail.situationCount(crowdContexts[table].context));
        crowd[table].resize(situations * crowdPlaces);
    }
}

std::vector<WeightLine> Weights::lines()
{
    std::vector<WeightLine> all{{"crowd, first move", firstMove}};
    for (std::size_t table = 0; table < crowd.size(); ++table)
        all.push_back({std::string("crowd, ") + crowdContexts[table].name, crowd[table]});
    for (std::size_t index = 0; ClueWeights & clue : clues) {
        const std::string &name = clueSources()[index++].name;
        all.insert(all.end(), {{name + ", first guess", {&clue.firstGuess, 1}},
                               {name + ", forecast", {&clue.forecast, 1}},
                               {name + ", trust", clue.trust}});
    }
    return all;
}

} // namespace jokenpo::mind_reader
