#include "training/benchmark.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jokenpo::training {

Estimate meanLead(const BotFactory &makeBot, const Entrant &entrant, int matches, Seed seed,
                  int rounds)
{
    Rng rng(seed);
    double sum = 0;
    double squares = 0;
    for (int match = 0; match < matches; ++match) {
        const std::unique_ptr<Opponent> opponent = entrant(rng.next());
        const double lead = leadOver(*opponent, *makeBot(), Variant::Classic, rng.next(), rounds);
        sum += lead;
        squares += lead * lead;
    }
    Estimate estimate{sum / matches};
    if (matches > 1)
        estimate.standardError =
            std::sqrt((squares - sum * sum / matches) / (matches - 1) / matches);
    return estimate;
}

Estimate Benchmark::aggregate() const
{
    return {
        meanReturn.value - exploitability.value,
        std::hypot(meanReturn.standardError.value_or(0), exploitability.standardError.value_or(0))};
}

Benchmark Benchmark::run(const BotFactory &makeBot, const std::vector<Entrant> &entrants,
                         int matches, Seed seed)
{
    constexpr std::size_t closestCount = 6;
    constexpr int replayFactor = 8;
    Rng rng(seed);
    Benchmark result;
    const auto count = static_cast<double>(entrants.size());
    double variance = 0;
    for (const Entrant &entrant : entrants) {
        const Estimate &lead =
            result.leads.emplace_back(meanLead(makeBot, entrant, matches, rng.next()));
        result.meanReturn.value += lead.value / count;
        variance += std::pow(lead.standardError.value_or(0) / count, 2);
    }
    result.meanReturn.standardError = std::sqrt(variance);

    std::vector<std::size_t> closest(entrants.size());
    std::iota(closest.begin(), closest.end(), 0);
    std::ranges::stable_sort(closest, {},
                             [&](std::size_t index) { return result.leads[index].value; });
    closest.resize(std::min(closest.size(), closestCount));
    result.exploitability.value = -matchRounds;
    for (const std::size_t index : closest) {
        const Estimate lead =
            meanLead(makeBot, entrants[index], replayFactor * matches, rng.next());
        if (-lead.value >= result.exploitability.value)
            result.exploitability = {-lead.value, lead.standardError};
    }
    return result;
}

} // namespace jokenpo::training
