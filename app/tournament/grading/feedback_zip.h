#pragma once

#include "tournament/grade_sheet.h"

#include <QMap>

namespace jokenpo {

/// The zip for Moodle's "Upload multiple feedback files in a zip", with the page of each student
/// who has an id there. Empty if nobody has. `pages` are by GradeRow::page. Throws Error.
QByteArray feedbackZipOf(std::span<const GradeRow> rows, const QMap<QString, QByteArray> &pages);

} // namespace jokenpo
