#pragma once

#include "model/play/presenter.h"

#include <array>

namespace jokenpo {

/// The timer of a match between two bots. It signals when more rounds should be played.
class Autoplay : public QObject
{
    Q_OBJECT

public:
    /// In rounds a second.
    static constexpr std::array speeds{1, 2, 5, 20, 100, 1000, 10'000};

    explicit Autoplay(QObject *parent = nullptr);

    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }
    void setRunning(bool running);

    /// Pauses, and asks for one round.
    void step();

    /// An index into `speeds`.
    [[nodiscard]] int speedLevel() const { return m_speedLevel; }
    void setSpeedLevel(int level);
    [[nodiscard]] int roundsPerSecond() const;

    /// Whether there is time to animate each round at the current speed.
    [[nodiscard]] Presenter::Pace pace(bool reducedMotion) const;

signals:
    void roundsDue(int count);
    void changed();

private:
    [[nodiscard]] int ticksPerSecond() const;
    void tick();

    QTimer m_timer;
    int m_speedLevel = 0;
};

} // namespace jokenpo
