#include "tournament/run_control.h"

namespace jokenpo {

void RunControl::setPaused(bool paused)
{
    m_paused = paused && !isStopped();
    m_paused.notify_all();
}

void RunControl::stop()
{
    m_stop.request_stop();
    setPaused(false);
}

} // namespace jokenpo
