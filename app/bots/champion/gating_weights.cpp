#include "bots/champion/gating_weights.h"

namespace jokenpo::champion {

std::vector<WeightLine> GatingWeights::lines()
{
    std::vector<WeightLine> all;
    for (int index = 0; Unit & unit : units) {
        const std::string name = "unit " + std::to_string(++index);
        all.insert(all.end(), {{name + " record", unit.expertFeatures},
                               {name + " traits", unit.embedding},
                               {name + " climate", unit.matchFeatures},
                               {name + " bias", {&unit.bias, 1}}});
    }
    for (int index = 0; Head & head : heads) {
        const std::string name = "head " + std::to_string(++index);
        all.insert(all.end(), {{name + " attention", head.attention},
                               {name + " gain", head.gain},
                               {name + " base gain", {&head.baseGain, 1}}});
    }
    for (int family = 0; auto &directions : embedding.values) {
        const std::string name = "panel " + std::to_string(++family);
        for (int direction = 0; Embedding & inputs : directions) {
            const char *label = std::array{" down", " unturned", " up"}[direction++];
            for (int dimension = 0; PerExpert & values : inputs)
                all.push_back({name + label + " trait " + std::to_string(++dimension), values});
        }
    }
    return all;
}

} // namespace jokenpo::champion
