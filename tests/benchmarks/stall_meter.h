#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace jokenpo::test {

/// Measures the longest gap between the ticks of a fast timer on the thread that made it.
class StallMeter
{
public:
    StallMeter()
    {
        m_ticker.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_ticker, &QTimer::timeout, [this] {
            m_longest = std::max(m_longest, static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e6);
            m_sinceTick.start();
        });
        m_sinceTick.start();
        m_ticker.start(2);
    }

    /// In milliseconds.
    [[nodiscard]] double longest() const { return m_longest; }

private:
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    mutable double m_longest = 0;
};

/// Unlike QTest::qWaitFor(), this does not sleep between events, which would count as stalls.
template <typename Condition>
void runUntil(const Condition &isDone)
{
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        if (isDone())
            loop.quit();
    });
    ticker.start(2);
    loop.exec();
}

} // namespace jokenpo::test
