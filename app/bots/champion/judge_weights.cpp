#include "bots/champion/judge_weights.h"

namespace jokenpo::champion {

std::vector<WeightLine> JudgeWeights::lines()
{
    std::vector<WeightLine> all;
    for (int index = 0; Unit & unit : units) {
        const std::string name = "unit " + std::to_string(++index);
        all.insert(all.end(), {{name + " record", unit.record},
                               {name + " traits", unit.traits},
                               {name + " climate", unit.climate},
                               {name + " bias", {&unit.bias, 1}}});
    }
    for (int index = 0; Head & head : heads) {
        const std::string name = "head " + std::to_string(++index);
        all.insert(all.end(), {{name + " attention", head.attention},
                               {name + " gain", head.gain},
                               {name + " base gain", {&head.baseGain, 1}}});
    }
    for (int panel = 0; auto &stances : traits.values) {
        const std::string name = "panel " + std::to_string(++panel);
        for (int stance = 0; Traits & rows : stances) {
            const char *turn = std::array{" down", " unturned", " up"}[stance++];
            for (int trait = 0; Row & row : rows)
                all.push_back({name + turn + " trait " + std::to_string(++trait), row});
        }
    }
    return all;
}

} // namespace jokenpo::champion
