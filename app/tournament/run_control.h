#pragma once

#include <atomic>
#include <stop_token>

namespace jokenpo {

/// Lets one thread pause or stop the threads that play.
class RunControl
{
public:
    void setPaused(bool paused);
    void stop();

    /// Called between rounds. Waits out a pause, and returns false once play must stop.
    [[nodiscard]] bool proceed() const
    {
        while (m_paused.load(std::memory_order_relaxed))
            m_paused.wait(true);
        return !isStopped();
    }

    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }
    [[nodiscard]] std::stop_token token() const { return m_stop.get_token(); }

private:
    std::atomic<bool> m_paused = false;
    std::stop_source m_stop;
};

} // namespace jokenpo
