#include "players/bot_factory.h"

#include "bots/table/table_bot.h"
#include "external/launcher.h"

namespace jokenpo {

namespace {

class InProcessBot final : public SeatedBot
{
public:
    InProcessBot(std::unique_ptr<Bot> bot, Seed seed, QString name = {})
        : m_bot(std::move(bot), Seat::One, seed)
        , m_name(std::move(name))
    {
    }

    std::optional<protocol::Answer> nextMove() override
    {
        return protocol::Answer{m_bot.nextMove()};
    }
    void observe(Move own, Move opponent) override { m_bot.observe({{own, opponent}}); }
    [[nodiscard]] BotStatus status() const override { return {.name = m_name}; }

private:
    SeededBot m_bot;
    QString m_name;
};

class AbsentBot final : public SeatedBot
{
public:
    explicit AbsentBot(BotStatus status)
        : m_status(std::move(status))
    {
    }

    std::optional<protocol::Answer> nextMove() override { return std::nullopt; }
    void observe(Move /*own*/, Move /*opponent*/) override {}
    [[nodiscard]] BotStatus status() const override { return m_status; }

private:
    BotStatus m_status;
};

} // namespace

std::unique_ptr<SeatedBot> seatBot(const PlayerRef &bot, const SeatingOptions &options)
{
    if (const std::optional<Fault> fault = bot.knownFault(options.rules.variant))
        return seatAbsentBot({.name = bot.name(), .fault = fault});
    if (const Program *program = bot.program()) {
        std::variant<Launch, LaunchFailure> launch =
            prepareLaunch(*program, {.variant = options.rules.variant,
                                     .isIsolated = options.isIsolated,
                                     .stop = options.stop});
        if (const auto *failure = std::get_if<LaunchFailure>(&launch))
            return seatAbsentBot({.fault = failure->fault, .log = failure->log});
        return std::make_unique<ExternalBot>(std::get<Launch>(std::move(launch)),
                                             ExternalBot::MatchOptions{options.rules, options.seed},
                                             options.timeouts, options.stop);
    }
    if (const BotTable *table = bot.table())
        return std::make_unique<InProcessBot>(std::make_unique<TableBot>(*table), options.seed,
                                              bot.name());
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

std::unique_ptr<SeatedBot> seatAbsentBot(BotStatus status)
{
    return std::make_unique<AbsentBot>(std::move(status));
}

} // namespace jokenpo
