#include "model/history/review.h"

#include "model/mind/guess.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// A right guess that cost the player the round. Ordered by how easy it was: real odds rank above
/// a hunch, such as 100% from one count, and among equally sure ones the later wins, because it
/// rests on more rounds.
struct RightGuess
{
    bool hasRealOdds = true;
    double probability = 0;
    int roundNumber = 0;

    auto operator<=>(const RightGuess &) const = default;
};

std::vector<int> easiestRounds(MatchForecasts forecasts, const Match &match, Seat subject,
                               const Progress &progress)
{
    const ForecastTrack &track = forecasts.tracks[subject];
    const std::span<const Round> played = match.rounds();
    // The strong bots always give real odds, and would be slow to explain every round.
    const bool isStrong = std::holds_alternative<Reasons>(track.explanation(0).evidence);
    if (isStrong)
        forecasts.feed(played, progress);

    std::vector<RightGuess> reads;
    for (int index = 0; index < match.roundCount(); ++index) {
        bool hasRealOdds = true;
        if (!isStrong) {
            progress.report(index, match.roundCount());
            forecasts.feed(played.first(index + 1));
            const std::optional<Guess> guess =
                Guess::of(match.rules().variant, track.explanation(index));
            hasRealOdds = guess && guess->probability;
        }
        // An onlooker has no say in who wins, so all its right guesses count.
        const bool wasCostly = winnerOf(played[index].outcome) == opponentOf(subject);
        if (track.log().wasGuessed(index) && (wasCostly || forecasts.onlookers[subject]))
            reads.push_back({hasRealOdds, track.log().forecast(index)[played[index].moves[subject]],
                             index + 1});
    }
    std::ranges::sort(reads, std::greater{});
    reads.resize(std::min<std::size_t>(reads.size(), Review::maxStops));

    std::vector<int> rounds;
    std::ranges::transform(reads, std::back_inserter(rounds), &RightGuess::roundNumber);
    std::ranges::sort(rounds);
    return rounds;
}

} // namespace

Review::Review(Replay &replay, QObject *parent)
    : QObject(parent)
    , m_replay(replay)
{
    connect(&replay, &Replay::changed, this, &Review::followReplay);
    connect(&replay.forecasts(), &ForecastModel::changed, this, &Review::followReplay);
}

void Review::start()
{
    m_isActive = true;
    m_subject = m_replay.forecasts().subject();
    m_asked = m_replay.asked();
    m_stops.clear();
    m_task.start(
        tr("Looking for the best reads…"),
        [stored = m_replay.stored(), subject = m_subject,
         options = m_replay.forecastOptions()](const Progress &progress) {
            return easiestRounds(
                MatchForecasts::of(MatchConfig::of(stored), stored.memory, options), stored.match,
                subject, progress);
        },
        [this](const Result<std::vector<int>> &rounds) {
            if (!rounds) {
                stop();
                return;
            }
            m_stops = *rounds;
            if (!m_stops.empty())
                m_replay.seek(m_stops.front());
            emit changed();
        });
    emit changed();
}

void Review::stop()
{
    m_task.abandon();
    m_isActive = false;
    m_stops.clear();
    emit changed();
}

std::optional<int> Review::previousStop() const
{
    const auto here = std::ranges::lower_bound(m_stops, m_replay.position());
    return here == m_stops.begin() ? std::nullopt : std::optional(*std::prev(here));
}

std::optional<int> Review::nextStop() const
{
    const auto next = std::ranges::upper_bound(m_stops, m_replay.position());
    return next == m_stops.end() ? std::nullopt : std::optional(*next);
}

QString Review::caption() const
{
    if (m_task.isRunning())
        return m_task.title();
    if (m_stops.empty())
        return tr("Being read cost no round in this match!");
    const auto here = std::ranges::find(m_stops, m_replay.position());
    if (here == m_stops.end())
        return tr("Jump to the rounds that were easiest to read");
    return tr("Easiest to read, %L1 of %L2: round %L3")
        .arg(here - m_stops.begin() + 1)
        .arg(m_stops.size())
        .arg(*here);
}

void Review::followReplay()
{
    if (!m_isActive)
        return;
    if (m_replay.forecasts().subject() != m_subject || m_replay.asked() != m_asked)
        start();
    else
        emit changed();
}

} // namespace jokenpo
