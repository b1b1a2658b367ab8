#pragma once

#include "model/task.h"

#include <QCoreApplication>

namespace jokenpo::test {

/// Waits until no Task runs and every result has been delivered.
inline void waitForTasks()
{
    // A result can start another task, so it goes on until three passes in a row find nothing to
    // do.
    for (int idlePasses = 0; idlePasses < 3;) {
        idlePasses = Task::pool().activeThreadCount() == 0 ? idlePasses + 1 : 0;
        Task::pool().waitForDone();
        QCoreApplication::processEvents();
    }
}

} // namespace jokenpo::test
