#include "cli/interruption.h"

namespace jokenpo::cli {

Interruption::Interruption()
{
    connect(this, &InterruptWatcher::interrupted, this, [this] { m_hasHappened = true; });
}

void Interruption::check() const
{
    if (hasHappened())
        throw error();
}

bool Interruption::hasHappened() const
{
    QCoreApplication::processEvents();
    return m_hasHappened;
}

Error Interruption::error()
{
    return {QCoreApplication::translate("Job", "Interrupted before the end.")};
}

} // namespace jokenpo::cli
