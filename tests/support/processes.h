#pragma once

#include <QString>

namespace jokenpo::test {

/// A mock bot under tests/data/bots.
QString mockBot(const char *file);

/// Marks this test's environment, which every bot inherits, and puts the system's Python first.
void markChildProcesses();

/// How many live processes carry that mark.
int markedProcessCount();

} // namespace jokenpo::test
