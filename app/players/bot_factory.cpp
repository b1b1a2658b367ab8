#include "players/bot_factory.h"

#include "bots/table/table_bot.h"

#include <QFileInfo>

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
    [[nodiscard]] std::optional<Forecast> expect() const override { return m_bot.expect(); }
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

BotFactory::BotFactory(PlayerRef bot, Variant variant, const LaunchOptions &options)
    : m_bot(std::move(bot))
{
    const Submission *submission = m_bot.submission();
    if (const std::optional<Fault> known = m_bot.knownFault(variant)) {
        m_launch = LaunchFailure{*known};
    } else if (submission && !submission->hasFiles()) {
        m_launch = LaunchFailure{
            {.kind = Fault::Kind::FilesGone, .quote = QFileInfo(submission->source).fileName()}};
    } else if (const Program *program = m_bot.program()) {
        m_launch = prepareLaunch(*program, options);
    }
}

BotFactory::BotFactory(PlayerRef bot, LaunchFailure failure)
    : m_bot(std::move(bot))
    , m_launch(std::move(failure))
{
}

std::unique_ptr<SeatedBot> BotFactory::seat(const SeatingOptions &options) const
{
    if (const auto *failure = std::get_if<LaunchFailure>(&m_launch)) {
        return std::make_unique<AbsentBot>(
            BotStatus{.name = m_bot.name(), .fault = failure->fault, .log = failure->log});
    }
    if (m_bot.program()) {
        return std::make_unique<ExternalBot>(std::get<Launch>(m_launch), options);
    }
    if (const BotTable *table = m_bot.table()) {
        return std::make_unique<InProcessBot>(std::make_unique<TableBot>(*table), options.seed,
                                              m_bot.name());
    }
    return seatInProcess(
        m_bot.botInfo()->create({options.rules.variant, options.warmUp, options.rules.scoring}),
        options.seed);
}

std::optional<Fault> BotFactory::fault() const
{
    const auto *failure = std::get_if<LaunchFailure>(&m_launch);
    return failure ? std::optional(failure->fault) : std::nullopt;
}

std::unique_ptr<SeatedBot> seatBot(const PlayerRef &bot, const SeatingOptions &options)
{
    const LaunchOptions launch{.isIsolated = options.isIsolated, .stop = options.stop};
    return BotFactory(bot, options.rules.variant, launch).seat(options);
}

std::unique_ptr<SeatedBot> seatInProcess(std::unique_ptr<Bot> bot, Seed seed)
{
    return std::make_unique<InProcessBot>(std::move(bot), seed);
}

} // namespace jokenpo
