#pragma once

#include "cli/job.h"

namespace jokenpo::cli {

/// The plan and its standings, with no timings. Reasons for forfeits follow the current language.
QByteArray jsonReport(const Plan &plan, const Results &results);

} // namespace jokenpo::cli
