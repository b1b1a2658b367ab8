#include "training/player_adapter.h"

#include "players/bot_factory.h"
#include "text/error.h"

using namespace Qt::StringLiterals;

namespace jokenpo::training {

namespace {

/// Lets a SeatedBot, which has its own random numbers, play as a Bot.
class PlayerAdapter final : public Bot
{
public:
    PlayerAdapter(const PlayerRef &bot, Seed seed, bool isIsolated)
        : m_name(bot.displayName())
        , m_bot(seatBot(bot, {.rules = {.length = Length::Rounds, .count = matchRounds},
                              .seed = seed,
                              .isIsolated = isIsolated}))
    {
    }

    [[nodiscard]] Move choose(Rng & /*rng*/) const override
    {
        const std::optional<protocol::Answer> answer = m_bot->nextMove();
        if (!answer)
            throw Error{m_name + ": "_L1 + m_bot->status().fault.value_or(Fault{}).reason()};
        return answer->move;
    }

    void observe(Move own, Move opponent) override { m_bot->observe(own, opponent); }

private:
    QString m_name;
    std::unique_ptr<SeatedBot> m_bot;
};

} // namespace

OpponentMaker opponentsFrom(const PlayerRef &bot, bool isIsolated)
{
    return [=](Seed seed) { return std::make_unique<PlayerAdapter>(bot, seed, isIsolated); };
}

} // namespace jokenpo::training
