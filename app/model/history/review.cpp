#include "model/history/review.h"

#include <algorithm>

namespace jokenpo {
namespace {

std::vector<int> easiestRounds(const ForecastLog &log, const Match &match, Seat subject)
{
    std::vector<std::pair<double, int>> reads;
    for (int index = 0; index < log.size(); ++index) {
        const Forecast forecast = log.mean(index, index + 1);
        const Move played = match.rounds()[index].moves[subject];
        if (likeliestMoves(match.rules().variant, forecast) == std::vector{played})
            reads.emplace_back(forecast[played], index + 1);
    }
    // Among equally sure reads the later ones win, because they rest on more rounds.
    std::ranges::sort(reads, std::greater{});
    reads.resize(std::min<std::size_t>(reads.size(), Review::maxStops));

    std::vector<int> rounds;
    std::ranges::transform(reads, std::back_inserter(rounds), &std::pair<double, int>::second);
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
         asked = m_asked](const Progress &progress) {
            MatchForecasts forecasts =
                MatchForecasts::of(MatchConfig::of(stored), stored.memory, asked);
            forecasts.feed(stored.match.rounds(), progress);
            return easiestRounds(forecasts.tracks[subject].log(), stored.match, subject);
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
        return tr("Not one move was read in this match!");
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
