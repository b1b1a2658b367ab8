#include "training/entrants.h"

#include "external/external_bot.h"

using namespace Qt::StringLiterals;

namespace jokenpo::training {
namespace {

class ExternalOpponent final : public Opponent
{
public:
    ExternalOpponent(const BotRef &bot, Seed seed)
        : m_label(bot.label())
        , m_bot(bot, {.length = Length::Rounds, .count = matchRounds}, seed, {}, {})
    {
    }

    Move play(Move faced) override
    {
        const std::optional<protocol::Answer> answer = m_bot.nextMove();
        if (!answer)
            throw Failure{m_label + ": "_L1 + m_bot.fault().value_or(Fault{}).reason()};
        m_bot.observe(answer->move, faced);
        return answer->move;
    }

private:
    QString m_label;
    ExternalBot m_bot;
};

} // namespace

Entrant entrantOf(const BotRef &bot)
{
    return [bot](Seed seed) -> std::unique_ptr<Opponent> {
        if (bot.builtIn)
            return asOpponent(bot.builtIn->create({}), seed);
        return std::make_unique<ExternalOpponent>(bot, seed);
    };
}

} // namespace jokenpo::training
