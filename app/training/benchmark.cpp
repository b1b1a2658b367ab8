#include "training/benchmark.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jokenpo::training {

int leadOver(const OpponentMaker &makeOpponent, Seed opponentSeed, Bot &bot, Seed botSeed,
             const MatchRules &rules)
{
    const std::unique_ptr<Bot> opponent = makeOpponent(opponentSeed);
    Rng opponentRng(deriveSeed(opponentSeed, 0));
    Rng botRng(botSeed);
    Match match(rules);
    while (!match.isOver()) {
        const Move one = bot.choose(botRng);
        const Move two = opponent->choose(opponentRng);
        match.play(one, two);
        bot.observe(one, two);
        opponent->observe(two, one);
    }
    return match.tally(Seat::One).wins - match.tally(Seat::Two).wins;
}

Estimate meanLead(const BotMaker &makeBot, const OpponentMaker &makeOpponent, int matches,
                  Seed seed, int rounds)
{
    Rng rng(seed);
    double sum = 0;
    double squares = 0;
    for (int match = 0; match < matches; ++match) {
        const Seed opponentSeed = rng.next();
        const double lead = leadOver(makeOpponent, opponentSeed, *makeBot(), rng.next(),
                                     {.length = Length::Rounds, .count = rounds});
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

Benchmark Benchmark::run(const BotMaker &makeBot, const std::vector<OpponentMaker> &opponents,
                         int matches, Seed seed)
{
    constexpr std::size_t maxReplayed = 6;
    constexpr int replayFactor = 8;
    Rng rng(seed);
    Benchmark result;
    const auto count = static_cast<double>(opponents.size());
    double variance = 0;
    for (const OpponentMaker &opponent : opponents) {
        const Estimate &lead =
            result.leads.emplace_back(meanLead(makeBot, opponent, matches, rng.next()));
        result.meanReturn.value += lead.value / count;
        variance += std::pow(lead.standardError.value_or(0) / count, 2);
    }
    result.meanReturn.standardError = std::sqrt(variance);

    std::vector<std::size_t> strongest(opponents.size());
    std::iota(strongest.begin(), strongest.end(), 0);
    std::ranges::stable_sort(strongest, {},
                             [&](std::size_t index) { return result.leads[index].value; });
    strongest.resize(std::min(strongest.size(), maxReplayed));
    result.exploitability.value = -matchRounds;
    for (const std::size_t index : strongest) {
        const Estimate lead =
            meanLead(makeBot, opponents[index], replayFactor * matches, rng.next());
        if (-lead.value >= result.exploitability.value)
            result.exploitability = {-lead.value, lead.standardError};
    }
    return result;
}

} // namespace jokenpo::training
