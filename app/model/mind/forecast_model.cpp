#include "model/mind/forecast_model.h"

namespace jokenpo {
namespace {

/// Stands in for an external bot by repeating the forecasts that it sent.
class ExternalForecaster final : public Bot
{
public:
    ExternalForecaster(Variant variant, const std::vector<std::optional<Forecast>> &forecasts)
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
                           .evidence = ExternalForecast{sent.has_value()}};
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
    , m_forecasts(MatchForecasts::of({}))
{

    connect(&presenter, &Presenter::roundsShown, this, &ForecastModel::catchUp);
    connect(&presenter, &Presenter::relabelled, this, &ForecastModel::changed);
    connect(&presenter, &Presenter::finished, this, &ForecastModel::changed);
}

void ForecastModel::start(MatchForecasts forecasts)
{
    m_forecasts = std::move(forecasts);
    m_external = {};
    chooseSubject();
    emit changed();
}

void ForecastModel::replace(MatchForecasts forecasts)
{
    m_forecasts = std::move(forecasts);
}

bool ForecastModel::canQuicklyShow(int roundCount) const
{
    constexpr int maxRoundsToFeed = 50;
    return roundCount > track().firstExplained()
           && roundCount <= track().log().size() + maxRoundsToFeed;
}

void ForecastModel::setSubject(Seat seat)
{
    if (config().players.mode() == PlayMode::Solo || seat == m_subject)
        return;
    m_subject = seat;
    emit changed();
}

void ForecastModel::addExternalForecast(Seat seat, int roundsPlayed, const Forecast &forecast)
{
    m_external[seat].resize(static_cast<std::size_t>(roundsPlayed));
    m_external[seat].emplace_back(forecast);

    // The bot's first forecast sends the onlooker away.
    const Seat subject = opponentOf(seat);
    if (m_forecasts.onlookers[subject]) {
        m_forecasts.onlookers[subject] = nullptr;
        m_forecasts.tracks[subject] =
            ForecastTrack(std::make_unique<ExternalForecaster>(variant(), m_external[seat]),
                          variant(), subject, MatchForecasts::liveExplanations);
        chooseSubject();
    }
    m_forecasts.tracks[subject].refresh();
    catchUp();
}

void ForecastModel::changeMemory(const MemoryChange &change)
{
    m_forecasts.changeMemory(change);
    catchUp();
}

void ForecastModel::setTiming(MindTiming timing)
{
    if (m_timing == timing)
        return;
    m_timing = timing;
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
    return track().explanation(roundNumber() - 1);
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
    const ForecastLog &log = track().log();
    if (last <= log.size())
        return log.mean(first - 1, last);

    // The coming round is not in the log yet.
    const int logged = last - first;
    Forecast mean = logged > 0 ? log.mean(first - 1, last - 1) : Forecast{};
    for (const Move move : movesOf(variant()))
        mean[move] = (mean[move] * logged + explanation().forecast[move]) / (logged + 1);
    return mean;
}

HitRate ForecastModel::hitRate() const
{
    return track().log().hitRate(std::min(m_presenter.shown().roundCount(), track().log().size()));
}

std::optional<int> ForecastModel::shorterWarmUp() const
{
    const MatchRules &rules = config().rules;
    if (m_isReplaying || rules.length == Length::Free || explanation().warmUp < rules.count)
        return std::nullopt;
    return rules.count / 3;
}

bool ForecastModel::showsComingRound() const
{
    const Match &shown = m_presenter.shown();
    return shown.roundCount() == 0 || (isPeeking() && !shown.isOver());
}

void ForecastModel::chooseSubject()
{
    // Between two bots, prefer one that makes its own forecasts.
    const bool onlyTwoIsRead =
        m_forecasts.onlookers[Seat::One] && !m_forecasts.onlookers[Seat::Two];
    m_subject = config().players.soloSeat().value_or(onlyTwoIsRead ? Seat::Two : Seat::One);
}

void ForecastModel::catchUp()
{
    m_forecasts.feed(m_presenter.shown().rounds());
    emit changed();
}

} // namespace jokenpo
