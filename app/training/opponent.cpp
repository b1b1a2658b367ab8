#include "training/opponent.h"

namespace jokenpo::training {
namespace {

class BuiltInOpponent final : public Opponent
{
public:
    BuiltInOpponent(std::unique_ptr<Bot> bot, Seed seed)
        : m_bot(std::move(bot))
        , m_rng(seed)
    {
    }

    Move play(Move faced) override
    {
        const Move move = m_bot->choose(m_rng);
        m_bot->observe(move, faced);
        return move;
    }

private:
    std::unique_ptr<Bot> m_bot;
    Rng m_rng;
};

} // namespace

std::unique_ptr<Opponent> asOpponent(std::unique_ptr<Bot> bot, Seed seed)
{
    return std::make_unique<BuiltInOpponent>(std::move(bot), seed);
}

int leadOver(Opponent &opponent, Bot &bot, Variant variant, Seed seed, int rounds)
{
    Rng rng(seed);
    int lead = 0;
    for (int round = 0; round < rounds; ++round) {
        const Move own = bot.choose(rng);
        const Move theirs = opponent.play(own);
        bot.observe(own, theirs);
        lead += payoff(variant, own, theirs);
    }
    return lead;
}

} // namespace jokenpo::training
