#pragma once

#include "model/play/playback.h"

namespace jokenpo {

class Preferences;

/// Plays a recorded match by itself: the first rounds one by one, and the rest in a few seconds.
class Exhibition : public QObject
{
    Q_OBJECT

public:
    static constexpr int slowRounds = 10;

    /// `interval` is the time from one slow round to the next.
    Exhibition(const Preferences &preferences, std::chrono::milliseconds interval,
               QObject *parent = nullptr);

    [[nodiscard]] const Presenter &presenter() const { return m_playback.presenter; }

    void start(Playback::Recording recording);
    /// Goes to the end at once.
    void skip();
    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }

private:
    void showMore();

    const Preferences &m_preferences;
    std::chrono::milliseconds m_interval;
    Playback m_playback;
    QTimer m_timer;
};

} // namespace jokenpo
