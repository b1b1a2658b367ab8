#pragma once

#include "cli/job.h"

#include <QJsonObject>

namespace jokenpo::cli {

/// The plan and its standings, with no timings. Reasons for forfeits follow the current language.
QByteArray jsonReport(const Results &results);

/// Adds the plan's seed and settings to a report.
QByteArray jsonWithSettings(const Plan &plan, QJsonObject report);

QJsonObject forfeitToJson(const Fault &fault);

} // namespace jokenpo::cli
