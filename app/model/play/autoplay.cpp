#include "model/play/autoplay.h"

#include <algorithm>

namespace jokenpo {

Autoplay::Autoplay(QObject *parent)
    : QObject(parent)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond());
    connect(&m_timer, &QTimer::timeout, this, &Autoplay::tick);
}

void Autoplay::setRunning(bool running)
{
    if (running == isRunning())
        return;
    if (running)
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
    if (running)
        tick();
}

void Autoplay::step()
{
    setRunning(false);
    emit roundsDue(1);
}

void Autoplay::setSpeedLevel(int level)
{
    m_speedLevel = std::clamp(level, 0, static_cast<int>(speeds.size()) - 1);
    m_timer.setInterval(1000 / ticksPerSecond());
    emit changed();
}

int Autoplay::roundsPerSecond() const
{
    return speeds[static_cast<std::size_t>(m_speedLevel)];
}

Presenter::Pace Autoplay::pace(bool reducedMotion) const
{
    constexpr int fastestAnimated = 2;
    if (isRunning() && roundsPerSecond() > fastestAnimated)
        return Presenter::Pace::Racing;
    return reducedMotion ? Presenter::Pace::Still : Presenter::Pace::Animated;
}

/// Higher speeds play several rounds a tick, which leaves the window time to answer.
int Autoplay::ticksPerSecond() const
{
    constexpr int maxTicks = 20;
    return std::min(roundsPerSecond(), maxTicks);
}

void Autoplay::tick()
{
    emit roundsDue(roundsPerSecond() / ticksPerSecond());
}

} // namespace jokenpo
