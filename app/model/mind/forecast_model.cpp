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
    m_forgotAfter.reset();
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
                          variant(), subject, ForecastOptions().maxExplanations);
        chooseSubject();
    }
    m_forecasts.tracks[subject].refresh();
    catchUp();
}

void ForecastModel::changeMemory(const MemoryChange &change)
{
    m_forecasts.changeMemory(change);
    m_forgotAfter.reset();
    // A match that is being resumed has shown no round yet, and opens on its last forecast.
    if (change.round > 0 && change.firstRound == change.round
        && change.round == m_presenter.shown().roundCount())
        m_forgotAfter = change.round;
    catchUp();
}

void ForecastModel::setRememberedRounds(int rounds)
{
    if (m_rememberedRounds == rounds)
        return;
    m_rememberedRounds = rounds;
    emit changed();
}

void ForecastModel::setTiming(MindTiming timing)
{
    if (m_timing == timing)
        return;
    m_timing = timing;
    catchUp();
}

bool ForecastModel::isPeeking() const
{
    return m_timing == MindTiming::BeforeThrow && config().players.mode() == PlayMode::Solo
           && !config().isBet();
}

bool ForecastModel::hasJustForgotten() const
{
    return m_forgotAfter == m_presenter.shown().roundCount();
}

bool ForecastModel::hasForecastToShow() const
{
    // The Reaction Matrix has no row to go by before its first move, so its table gives nothing
    // away.
    const bool hasTable = explanation().reactions() != Reactions{};
    return !showsComingRound() || isPeeking() || hasTable;
}

bool ForecastModel::guessesPerson() const
{
    const bool looksOn = onlooker() && !(config().isBet() && onlooker()->id == mindReaderId);
    return config().players.mode() == PlayMode::Solo && !looksOn;
}

std::optional<Move> ForecastModel::lastGuess() const
{
    const int rounds = std::min(m_presenter.shown().roundCount(), log(m_subject).size());
    return rounds > forgottenRounds() ? log(m_subject).guess(rounds - 1) : std::nullopt;
}

int ForecastModel::readsInARow(int rounds) const
{
    const ForecastLog &guesses = log(m_subject);
    rounds = std::min({rounds, m_presenter.shown().roundCount(), guesses.size()});
    return std::clamp(rounds - forgottenRounds(), 0, guesses.hitsInARow(rounds));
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

const Explanation &ForecastModel::lastExplanation() const
{
    return track().explanation(m_presenter.shown().roundCount() - 1);
}

std::vector<Reason> ForecastModel::mainReasons() const
{
    std::vector<Reason> reasons = explanation().reasons().parts;
    if (reasons.empty() || !hasForecastToShow())
        return {};
    const double slight = std::ranges::max(reasons, {}, &Reason::strength).strength() / 20;
    const auto isSlight = [=](const Reason &reason) { return reason.strength() < slight; };
    reasons.erase(std::remove_if(reasons.begin() + 1, reasons.end(), isSlight), reasons.end());
    return reasons;
}

int ForecastModel::forgottenRounds() const
{
    // A replay shows what the bot thought in the latest round, which came before any change.
    return m_forecasts.forgottenAfter(m_presenter.shown().roundCount() - (m_isReplaying ? 1 : 0));
}

HitRate ForecastModel::hitRate(Seat seat, int rounds) const
{
    rounds = std::min({rounds, m_presenter.shown().roundCount(), log(seat).size()});
    const HitRate all = log(seat).hitRate(rounds);
    const HitRate forgotten = log(seat).hitRate(std::min(rounds, forgottenRounds()));
    return {all.guesses - forgotten.guesses, all.hits - forgotten.hits};
}

bool ForecastModel::isTooShortForWarmUp() const
{
    const MatchRules &rules = config().rules;
    return config().players.mode() == PlayMode::Solo && rules.length != Length::Free
           && explanation().warmUp >= rules.count;
}

bool ForecastModel::showsComingRound() const
{
    const Match &shown = m_presenter.shown();
    return shown.roundCount() == 0 || ((isPeeking() || hasJustForgotten()) && !shown.isOver());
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
    // Nobody may see the Mind Reader's forecast before the first throw, so replaying the rounds
    // that it remembers can wait until then. That shortens start-up.
    const bool canWait = m_presenter.shown().roundCount() == 0 && !isPeeking()
                         && std::holds_alternative<Reasons>(explanation().evidence);
    if (!canWait)
        m_forecasts.feed(m_presenter.shown().rounds());
    emit changed();
}

} // namespace jokenpo
