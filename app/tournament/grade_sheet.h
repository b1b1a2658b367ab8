#pragma once

#include "game_files/csv_writer.h"
#include "tournament/entrant_record.h"
#include "tournament/grading/grade.h"
#include "tournament/standings.h"

namespace jokenpo {

/// One entrant's results, for its row of the grade sheet and its page.
struct GradeRow
{
    PlayerRef bot;
    QString name; ///< As in the standings.
    RosterEntry startup;
    Standing standing;
    int classRank = 0; ///< Among the students alone, or 0 if it is not a student's.
    Grade grade;
    QStringList sameAs;
    WinCounts rounds;
    QString page; ///< The name of its page's file.

    /// The bot's file within a submission, or else its file's name, id or command.
    [[nodiscard]] QString file() const;
};

/// The students in alphabetical order, and then the other entrants. They have no rounds or page
/// yet.
std::vector<GradeRow> gradeRowsOf(const Plan &plan, const Roster &roster,
                                  const Standings &standings);

void writeGradeSheet(CsvWriter &csv, std::span<const GradeRow> rows);

} // namespace jokenpo
