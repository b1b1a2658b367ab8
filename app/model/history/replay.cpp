#include "model/history/replay.h"

namespace jokenpo {

namespace {

/// After a jump, this many rounds on either side can be reached at once.
constexpr int roundsAround = 500;

} // namespace

Replay::Replay(const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_forecasts(m_playback.presenter)
{
    m_forecasts.setReplaying(true);
}

void Replay::open(StoredMatch stored)
{
    m_stored = std::move(stored);
    m_wanted = {};
    m_shown = {};
    const auto &[one, two] = m_stored.info.forfeits.values;
    m_playback.open({.config = MatchConfig::of(m_stored),
                     .rounds = m_stored.match.rounds(),
                     .faults = {Fault::fromText(one), Fault::fromText(two)},
                     .isAssisted = m_stored.info.isAssisted});
    m_forecasts.start(
        MatchForecasts::of(m_playback.presenter.config(), m_stored.memory, forecastOptions()));
    update();
}

void Replay::seek(int position)
{
    position = std::clamp(position, 1, lastPosition());
    if (position == m_wanted.position)
        return;
    m_wanted.position = position;
    update();
}

int Replay::lastPosition() const
{
    return m_stored.match.roundCount() + (m_stored.match.isOver() ? 1 : 0);
}

void Replay::ask(const BotInfo *bot)
{
    m_wanted.asked = bot;
    update();
}

ForecastOptions Replay::forecastOptions() const
{
    return {.asked = m_wanted.asked,
            .isOtherRevision = m_stored.info.revision != botRevision,
            .maxExplanations = 2 * roundsAround + 2};
}

int Replay::wantedRounds() const
{
    return std::min(m_wanted.position, m_stored.match.roundCount());
}

void Replay::update()
{
    const bool isBeingComputed =
        m_task.isRunning() && m_computing.asked == m_wanted.asked
        && std::abs(m_computing.position - m_wanted.position) < roundsAround;
    if (m_wanted.asked == m_shown.asked && m_forecasts.canQuicklyShow(wantedRounds())) {
        m_task.abandon();
        present();
    } else if (!isBeingComputed) {
        recompute();
    }
    emit changed();
}

void Replay::recompute()
{
    m_computing = m_wanted;
    const int count = std::min(wantedRounds() + roundsAround, m_stored.match.roundCount());
    const auto first = m_stored.match.rounds().begin();
    m_task.start(
        tr("Working out the forecasts…"),
        [config = m_playback.presenter.config(), memory = m_stored.memory,
         options = forecastOptions(),
         rounds = std::vector(first, first + count)](const Progress &progress) {
            MatchForecasts forecasts = MatchForecasts::of(config, memory, options);
            forecasts.feed(rounds, progress);
            return forecasts;
        },
        [this](Result<MatchForecasts> forecasts) {
            if (forecasts) {
                m_forecasts.replace(std::move(*forecasts));
                present();
            } else {
                m_wanted = m_shown;
            }
            emit changed();
        });
}

void Replay::present()
{
    const int count = wantedRounds();
    const int shownCount = m_playback.presenter.shown().roundCount();
    // The forecasts are told only of new rounds, so another bot's start from the beginning.
    if (m_wanted.asked != m_shown.asked)
        m_playback.rewind();
    m_shown = m_wanted;

    const bool isAnimated = count == shownCount + 1 && count > 1 && !m_preferences.reducedMotion();
    m_playback.presenter.setPace(isAnimated ? Presenter::Pace::Animated : Presenter::Pace::Still);
    m_playback.showRounds(count, m_wanted.position > count);
}

} // namespace jokenpo
