#include "model/history/replay.h"

namespace jokenpo {

namespace {

/// After a jump, this many rounds on either side can be reached at once.
constexpr int roundsAround = 500;
constexpr int replayExplanations = 2 * roundsAround + 2;

} // namespace

Replay::Replay(const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_forecasts(m_presenter)
{
    m_forecasts.setReplaying(true);
}

void Replay::open(StoredMatch stored)
{
    m_stored = std::move(stored);
    m_wanted = {};
    m_shown = {};
    m_presenter.begin(MatchConfig::of(m_stored), m_stored.info.isAssisted);
    m_forecasts.start(
        MatchForecasts::of(m_presenter.config(), m_stored.memory, nullptr, replayExplanations));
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
        [config = m_presenter.config(), memory = m_stored.memory, asked = m_wanted.asked,
         rounds = std::vector(first, first + count)](const Progress &progress) {
            MatchForecasts forecasts =
                MatchForecasts::of(config, memory, asked, replayExplanations);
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
    const int shownCount = m_presenter.shown().roundCount();
    // The presenter only goes forward, and tells the forecasts of new rounds only.
    if (count < shownCount || m_presenter.phase() == Presenter::Phase::Finished
        || m_wanted.asked != m_shown.asked)
        m_presenter.begin(MatchConfig::of(m_stored), m_stored.info.isAssisted);
    m_shown = m_wanted;

    const bool isAnimated = count == shownCount + 1 && count > 1 && !m_preferences.reducedMotion();
    m_presenter.setPace(isAnimated ? Presenter::Pace::Animated : Presenter::Pace::Still);
    const auto &[one, two] = m_stored.info.forfeits.values;
    m_presenter.present(std::span(m_stored.match.rounds()).first(count), m_wanted.position > count,
                        {Fault::fromText(one), Fault::fromText(two)});
}

} // namespace jokenpo
