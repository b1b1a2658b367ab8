#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace jokenpo {

/// Lets one thread pause or stop the threads that play.
class RunControl
{
public:
    void setPaused(bool paused)
    {
        const std::scoped_lock lock(m_mutex);
        m_paused = paused;
        m_resumed.notify_all();
    }
    void stop() { m_stop.request_stop(); }

    /// Called between rounds. Waits out a pause, and returns false once play must stop.
    [[nodiscard]] bool proceed() const
    {
        if (m_paused.load(std::memory_order_relaxed)) {
            std::unique_lock lock(m_mutex);
            m_resumed.wait(lock, token(), [this] { return !m_paused; });
        }
        return !isStopped();
    }
    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }
    [[nodiscard]] std::stop_token token() const { return m_stop.get_token(); }

private:
    // Not std::atomic's own wait(): with MinGW's GCC 12 that can miss its wake-up.
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_resumed;
    std::atomic<bool> m_paused = false;
    std::stop_source m_stop;
};

} // namespace jokenpo
