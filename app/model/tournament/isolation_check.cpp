#include "model/tournament/isolation_check.h"

namespace jokenpo {

void IsolationCheck::run()
{
    if (std::exchange(m_askedIn, QLocale()) == QLocale())
        return;
    m_task.start(
        {}, [probe = m_probe](const Progress & /*progress*/) { return probe(); },
        [this](const Result<QString> &obstacle) {
            m_obstacle = obstacle ? *obstacle : obstacle.error().message;
            emit finished();
        });
}

} // namespace jokenpo
