#include "training/fixed_list.h"

#include "training/benchmark.h"

#include <algorithm>

namespace jokenpo::training {
namespace {

constexpr Variant listVariant = Variant::Classic;

class ListPlayer final : public Bot
{
public:
    explicit ListPlayer(std::span<const Move> list)
        : m_list(list)
    {
    }

    [[nodiscard]] Move choose(Rng & /*rng*/) const override { return m_list.front(); }
    void observe(Move /*own*/, Move /*opponent*/) override { m_list = m_list.subspan(1); }

private:
    std::span<const Move> m_list; ///< The moves that are yet to be played.
};

} // namespace

std::vector<Move> findFixedList(const StrongBotMaker &makeBot, int rounds, int seeds, Seed seed)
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

Estimate leadOfList(std::span<const Move> list, const StrongBotMaker &makeBot, int matches,
                    Seed seed)
{
    const OpponentMaker player = [list](Seed) { return std::make_unique<ListPlayer>(list); };
    Estimate lead = meanLead(makeBot, player, matches, seed, static_cast<int>(list.size()));
    lead.value = -lead.value;
    return lead;
}

} // namespace jokenpo::training
