#include "model/mind/forecast_model.h"

namespace jokenpo {
namespace {

/// Stands in for an external bot by repeating the forecasts that it sent.
class Relay final : public Bot
{
public:
    Relay(Variant variant, const std::vector<std::optional<Forecast>> &forecasts)
        : m_variant(variant)
        , m_forecasts(forecasts)
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override { return rng.pick(movesOf(m_variant)); }
    void observe(Move /*own*/, Move /*opponent*/) override { ++m_round; }

    [[nodiscard]] std::optional<Explanation> explain() const override
    {
        const auto sent = m_round < m_forecasts.size() ? m_forecasts[m_round] : std::nullopt;
        return Explanation{.forecast = sent.value_or(forecastFromCounts(m_variant, {})),
                           .tactic = Tactic::Unknown,
                           .evidence = Claim{sent.has_value()}};
    }

private:
    Variant m_variant;
    const std::vector<std::optional<Forecast>> &m_forecasts;
    std::size_t m_round = 0;
};

} // namespace

ForecastModel::ForecastModel(const Presenter &presenter, QObject *parent)
    : QObject(parent)
    , m_presenter(presenter)
{
    connect(&presenter, &Presenter::begun, this, &ForecastModel::restart);
    connect(&presenter, &Presenter::roundsShown, this, &ForecastModel::catchUp);
    connect(&presenter, &Presenter::relabelled, this, &ForecastModel::changed);
    connect(&presenter, &Presenter::finished, this, &ForecastModel::changed);
    restart();
}

void ForecastModel::setSubject(Seat seat)
{
    if (config().players.mode() != PlayMode::Solo && std::exchange(m_subject, seat) != seat)
        emit changed();
}

void ForecastModel::relayForecast(Seat seat, int roundsPlayed, const Forecast &forecast)
{
    m_relayed[seat].resize(static_cast<std::size_t>(roundsPlayed));
    m_relayed[seat].emplace_back(forecast);
    Reader &reader = m_readers[opponentOf(seat)];
    if (reader.isOnlooker) {
        reader = readerOf(opponentOf(seat));
        chooseSubject();
    }
    reader.coming = reader.bot->explain().value_or(Explanation{});
    catchUp();
}

void ForecastModel::ask(const BotInfo *bot)
{
    m_asked = bot;
    for (const Seat seat : bothSeats)
        m_readers[seat] = readerOf(seat);
    catchUp();
}

void ForecastModel::setTiming(MindTiming timing)
{
    if (std::exchange(m_timing, timing) != timing)
        emit changed();
}

bool ForecastModel::isPeeking() const
{
    return m_timing == MindTiming::BeforeThrow && config().players.mode() == PlayMode::Solo;
}

int ForecastModel::roundNumber() const
{
    return m_presenter.shown().roundCount() + (showsComingRound() ? 1 : 0);
}

std::optional<Round> ForecastModel::playedRound() const
{
    if (showsComingRound())
        return std::nullopt;
    return m_presenter.shown().rounds().back();
}

const Explanation &ForecastModel::explanation() const
{
    const Reader &reader = m_readers[m_subject];
    return showsComingRound() ? reader.coming : reader.past;
}

std::span<const Reason> ForecastModel::mainReasons() const
{
    const std::span<const Reason> all = explanation().reasons().parts;
    const auto isSlight = [&](const Reason &reason) {
        return reason.strength() < all.front().strength() / 20;
    };
    const auto weighty = std::ranges::find_if(all, isSlight) - all.begin();
    return all.first(std::min<std::ptrdiff_t>(weighty, maxReasons));
}

Forecast ForecastModel::meanForecast(int first, int last) const
{
    const Reader &reader = m_readers[m_subject];
    if (last <= reader.log.size())
        return reader.log.mean(first - 1, last);

    // The coming round is not in the log yet.
    const int logged = last - first;
    Forecast mean = logged > 0 ? reader.log.mean(first - 1, last - 1) : Forecast{};
    for (const Move move : movesOf(variant()))
        mean[move] = (mean[move] * logged + reader.coming.forecast[move]) / (logged + 1);
    return mean;
}

std::optional<int> ForecastModel::shorterWarmUp() const
{
    const MatchRules &rules = config().rules;
    if (m_isReplaying || rules.length == Length::Free || explanation().warmUp < rules.count)
        return std::nullopt;
    return rules.count / 3;
}

ForecastModel::Reader ForecastModel::readerOf(Seat subject) const
{
    Reader reader;
    if (const BotInfo *opposite = config().players[opponentOf(subject)].botInfo())
        reader.bot = opposite->create({variant(), config().warmUp});
    else if (const auto &forecasts = m_relayed[opponentOf(subject)]; !forecasts.empty())
        reader.bot = std::make_unique<Relay>(variant(), forecasts);
    const bool isOwn = !m_asked || m_asked == config().players[opponentOf(subject)].botInfo();
    reader.isOnlooker = !isOwn || !reader.bot || !reader.bot->expect();
    if (reader.isOnlooker)
        reader.bot = onlooker().create({.variant = variant(), .warmUp = 0});
    reader.coming = reader.bot->explain().value_or(Explanation{});
    reader.log = ForecastLog(variant());
    return reader;
}

bool ForecastModel::showsComingRound() const
{
    const Match &shown = m_presenter.shown();
    return shown.roundCount() == 0 || (isPeeking() && !shown.isOver());
}

void ForecastModel::restart()
{
    m_relayed = {};
    for (const Seat seat : bothSeats)
        m_readers[seat] = readerOf(seat);
    chooseSubject();
    emit changed();
}

void ForecastModel::chooseSubject()
{
    // Between two bots, open on one that has a mind of its own.
    const bool onlyTwoIsRead = m_readers[Seat::One].isOnlooker && !m_readers[Seat::Two].isOnlooker;
    m_subject = config().players.soloSeat().value_or(onlyTwoIsRead ? Seat::Two : Seat::One);
}

void ForecastModel::catchUp()
{
    const std::span<const Round> rounds = m_presenter.shown().rounds();
    for (const Seat subject : bothSeats) {
        Reader &reader = m_readers[subject];
        for (const Round &round : rounds.subspan(static_cast<std::size_t>(reader.log.size()))) {
            reader.log.add(reader.coming.forecast, round.moves[subject]);
            reader.bot->observe(round.moves[opponentOf(subject)], round.moves[subject]);
            // Only the last round played and the coming one are ever on show.
            const bool mayBeShown = reader.log.size() + 1 >= std::ssize(rounds);
            reader.past = std::exchange(
                reader.coming, mayBeShown ? reader.bot->explain().value_or(Explanation{})
                                          : Explanation{reader.bot->expect().value_or(Forecast{})});
        }
    }
    emit changed();
}

} // namespace jokenpo
