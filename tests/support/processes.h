#pragma once

#include "support/system.h"

namespace jokenpo::test {

/// The path of a mock bot in tests/data/bots.
QString mockBot(const char *file);

} // namespace jokenpo::test
