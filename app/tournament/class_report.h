#pragma once

#include "core/progress.h"
#include "game_files/csv_writer.h"
#include "tournament/match_record.h"
#include "tournament/roster.h"

namespace jokenpo {

/// The grade sheet of a tournament and a web page for each entrant, in the current language. It
/// takes the matches one at a time, and its size does not depend on the number of games.
class ClassReport
{
public:
    explicit ClassReport(Plan plan);

    void add(const MatchRecord &record);

    /// Makes the folder if it does not exist, and returns the path of the grade sheet. Throws
    /// Error.
    QString save(const QString &folder, const Roster &roster, CsvStyle style,
                 const Progress &progress = {}) const;

private:
    Plan m_plan;
};

} // namespace jokenpo
