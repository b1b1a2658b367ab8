#include "tournament/run_control.h"

namespace jokenpo {

void RunControl::setPaused(bool paused)
{
    const std::scoped_lock lock(m_mutex);
    m_paused = paused && !isStopped();
    m_resumed.notify_all();
}

void RunControl::waitOutPause() const
{
    std::unique_lock lock(m_mutex);
    m_resumed.wait(lock, [this] { return !m_paused; });
}

void RunControl::stop()
{
    m_stop.request_stop();
    setPaused(false);
}

} // namespace jokenpo
