#pragma once

#include "core/progress.h"
#include "game_files/csv_writer.h"
#include "tournament/grade_sheet.h"
#include "tournament/grading/worksheet.h"
#include "tournament/roster.h"

namespace jokenpo {

/// A tournament's grade sheet, a web page for each entrant and Moodle's files, in the current
/// language. It takes the matches one at a time, and its size has a bound that no number of games
/// exceeds.
class ClassReport
{
public:
    explicit ClassReport(Plan plan);

    void add(const MatchRecord &record);

    /// The paths of what was saved. Those of Moodle's files may be empty.
    struct Saved
    {
        QString sheet;
        QString feedback;
        QString worksheet;
        Worksheet::Filled filled;
    };

    /// Makes save() fill this in too.
    void setWorksheet(Worksheet worksheet, bool replacesGrades);

    /// Makes the folder if it does not exist. It replaces or removes the files of an earlier report
    /// that nobody has changed, and no others. Throws Error.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the paths are only a convenience.
    Saved save(const QString &folder, const Roster &roster, CsvStyle style,
               const Progress &progress = {}) const;

private:
    std::optional<Worksheet> m_worksheet;
    bool m_replacesGrades = false;
    Plan m_plan;
    Standings m_standings;
    std::vector<EntrantRecord> m_records;
};

} // namespace jokenpo
