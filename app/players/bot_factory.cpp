#include "players/bot_factory.h"

#include "bots/table/table_bot.h"

namespace jokenpo {

namespace {

class InProcessBot final : public SeatedBot
{
public:
    InProcessBot(std::unique_ptr<Bot> bot, Seed seed)
        : m_bot(std::move(bot), Seat::One, seed)
    {
    }

    std::optional<protocol::Answer> nextMove() override
    {
        return protocol::Answer{m_bot.nextMove()};
    }
    void observe(Move own, Move opponent) override { m_bot.observe({{own, opponent}}); }

private:
    SeededBot m_bot;
};

} // namespace

std::unique_ptr<SeatedBot> seatBot(const PlayerRef &bot, const SeatingOptions &options)
{
    if (const Program *program = bot.program())
        return std::make_unique<ExternalBot>(*program, options.rules, options.seed,
                                             options.timeouts, options.stop);
    if (const BotTable *table = bot.table())
        return seatInProcess(std::make_unique<TableBot>(*table), options.seed);
    return seatBuiltInBot(*bot.botInfo(),
                          {options.rules.variant, options.warmUp, options.rules.scoring},
                          options.seed);
}

std::unique_ptr<SeatedBot> seatBuiltInBot(const BotInfo &bot, const BotSettings &settings,
                                          Seed seed)
{
    return seatInProcess(bot.create(settings), seed);
}

std::unique_ptr<SeatedBot> seatInProcess(std::unique_ptr<Bot> bot, Seed seed)
{
    return std::make_unique<InProcessBot>(std::move(bot), seed);
}

} // namespace jokenpo
