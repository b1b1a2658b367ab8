#include "model/play/exhibition.h"

#include "model/settings/preferences.h"

namespace jokenpo {
namespace {

constexpr std::chrono::milliseconds fastInterval{40};
constexpr int fastSteps = 75;

} // namespace

Exhibition::Exhibition(const Preferences &preferences, std::chrono::milliseconds interval,
                       QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_interval(interval)
{
    connect(&m_timer, &QTimer::timeout, this, &Exhibition::showMore);
}

void Exhibition::start(Playback::Recording recording)
{
    m_timer.start(m_interval);
    m_playback.presenter.setPace(m_preferences.reducedMotion() ? Presenter::Pace::Still
                                                               : Presenter::Pace::Animated);
    m_playback.open(std::move(recording));
}

void Exhibition::skip()
{
    if (!isRunning())
        return;
    m_timer.stop();
    m_playback.presenter.setPace(Presenter::Pace::Racing);
    m_playback.showRounds(m_playback.roundCount(), true);
}

void Exhibition::showMore()
{
    const int shown = m_playback.position();
    const int all = m_playback.roundCount();
    const int next = std::min(all, shown + (shown < slowRounds ? 1 : all / fastSteps + 1));
    if (shown >= slowRounds && m_preferences.reducedMotion()) {
        skip();
        return;
    }
    if (shown >= slowRounds) {
        m_timer.setInterval(fastInterval);
        m_playback.presenter.setPace(next < all ? Presenter::Pace::Racing
                                                : Presenter::Pace::Animated);
    }
    if (next == all)
        m_timer.stop();
    m_playback.showRounds(next, next == all);
}

} // namespace jokenpo
