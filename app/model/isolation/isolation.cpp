#include "model/isolation/isolation.h"

namespace jokenpo {

void Isolation::check()
{
    if (m_checkedIn == QLocale())
        return;
    m_checkedIn = QLocale();
    m_task.start(
        {}, [probe = m_probe](const Progress & /*progress*/) { return probe(); },
        [this](const Result<QString> &obstacle) {
            m_obstacle = obstacle ? *obstacle : obstacle.error().message;
            emit checked();
        });
}

} // namespace jokenpo
