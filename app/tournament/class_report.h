#pragma once

#include "core/progress.h"
#include "game_files/csv_writer.h"
#include "tournament/grade_sheet.h"
#include "tournament/roster.h"

namespace jokenpo {

/// The grade sheet of a tournament and a web page for each entrant, in the current language. It
/// takes the matches one at a time, and its size has a bound that no number of games exceeds.
class ClassReport
{
public:
    explicit ClassReport(Plan plan);

    void add(const MatchRecord &record);

    /// Makes the folder if it does not exist, and returns the path of the grade sheet. It replaces
    /// or removes the files of an earlier report that nobody has changed, and no others. Throws
    /// Error.
    // NOLINTNEXTLINE(modernize-use-nodiscard): the path is only a convenience.
    QString save(const QString &folder, const Roster &roster, CsvStyle style,
                 const Progress &progress = {}) const;

private:
    /// The students in alphabetical order, and then the other entrants. They have no page yet.
    [[nodiscard]] std::vector<GradeRow> rowsByName(const Roster &roster) const;

    Plan m_plan;
    Standings m_standings;
    std::vector<EntrantRecord> m_records;
};

} // namespace jokenpo
