#include "training/entrants.h"

#include "players/bot_factory.h"
#include "text/error.h"

using namespace Qt::StringLiterals;

namespace jokenpo::training {

namespace {

class PlayerOpponent final : public Opponent
{
public:
    PlayerOpponent(const PlayerRef &bot, Seed seed, bool isIsolated)
        : m_name(bot.displayName())
        , m_bot(seatBot(bot, {.rules = {.length = Length::Rounds, .count = matchRounds},
                              .seed = seed,
                              .isIsolated = isIsolated}))
    {
    }

    Move play(Move faced) override
    {
        const std::optional<protocol::Answer> answer = m_bot->nextMove();
        if (!answer)
            throw Error{m_name + ": "_L1 + m_bot->status().fault.value_or(Fault{}).reason()};
        m_bot->observe(answer->move, faced);
        return answer->move;
    }

private:
    QString m_name;
    std::unique_ptr<SeatedBot> m_bot;
};

} // namespace

Entrant entrantOf(const PlayerRef &bot, bool isIsolated)
{
    return [=](Seed seed) { return std::make_unique<PlayerOpponent>(bot, seed, isIsolated); };
}

} // namespace jokenpo::training
