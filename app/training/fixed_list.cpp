#include "training/fixed_list.h"

#include "training/benchmark.h"

#include <algorithm>

namespace jokenpo::training {
namespace {

constexpr Variant listVariant = Variant::Classic;

class ListPlayer final : public Opponent
{
public:
    explicit ListPlayer(std::span<const Move> list)
        : m_list(list)
    {
    }

    Move play(Move /*faced*/) override { return m_list[m_round++]; }

private:
    std::span<const Move> m_list;
    std::size_t m_round = 0;
};

} // namespace

std::vector<Move> findFixedList(const StrongBotFactory &makeBot, int rounds, int seeds, Seed seed)
{
    std::vector<std::unique_ptr<ForecastingBot>> bots(seeds);
    std::ranges::generate(bots, makeBot);
    Rng rng(seed);
    std::vector<Move> list;
    while (std::ssize(list) < rounds) {
        PerMove<double> gains;
        for (const auto &bot : bots) {
            const Forecast chances = bot->moveChances();
            for (const Move move : movesOf(listVariant)) {
                for (const Move faced : movesOf(listVariant))
                    gains[move] += chances[faced] * payoff(listVariant, move, faced);
            }
        }
        list.push_back(
            std::ranges::max(movesOf(listVariant), {}, [&](Move move) { return gains[move]; }));
        for (const auto &bot : bots)
            bot->observe(bot->choose(rng), list.back());
    }
    return list;
}

Estimate leadOfList(std::span<const Move> list, const StrongBotFactory &makeBot, int matches,
                    Seed seed)
{
    const Entrant player = [list](Seed) { return std::make_unique<ListPlayer>(list); };
    Estimate lead = meanLead(makeBot, player, matches, seed, static_cast<int>(list.size()));
    lead.value = -lead.value;
    return lead;
}

} // namespace jokenpo::training
