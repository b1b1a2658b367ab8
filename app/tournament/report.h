#pragma once

#include "game_files/csv_writer.h"
#include "tournament/archive.h"
#include "tournament/standings.h"

#include <optional>

namespace jokenpo {

/// Standings as people read them, in the current language.
class StandingsText
{
    Q_DECLARE_TR_FUNCTIONS(StandingsText)

public:
    enum Column : std::uint8_t {
        Rank,
        Name,
        Points,
        Won,
        WonByForfeit,
        Drawn,
        Lost,
        Forfeits,
        PerRound,
        ColumnCount
    };

    static QString heading(int column);
    static QString cell(const Standing &row, const QStringList &names, int column);

    /// One line, with the seed.
    static QString settings(const Plan &plan);
    /// What ± means, or how to get it.
    static QString legend(const Plan &plan);
    static QString summary(const Plan &plan) { return settings(plan) + u'\n' + legend(plan); }

    /// "Cycle forfeited 3 matches. Round 2: …". Empty if the entrant forfeited none.
    static QString forfeitNote(const Standing &row, const QStringList &names);

    /// Says why a match shows fewer rounds than were planned. Empty if it does not.
    static QString voidRoundsNote(const MatchRecord &record);
};

/// CSV for a spreadsheet in the current language.
CsvStyle localSheetStyle();

void writeStandingsCsv(CsvWriter &csv, const Plan &plan, const Standings &standings,
                       const QStringList &names, const Roster &roster = {});

/// Writes a row of `game,round,player,opponent` for each round, with seat one as the player.
void writeRounds(CsvWriter &csv, qint64 game, const MatchRecord &record,
                 const QByteArray &moreCells = {});

/// Writes a game file with the columns from which an import rebuilds each match: who played, by
/// which rules, and who forfeited. They have the headings that they have in an exported history.
/// A match that was forfeited before its first round takes a game number, but has no row.
void writeRoundsCsv(CsvWriter &csv, const Archive &archive, const QStringList &names,
                    const Progress &progress = {});

} // namespace jokenpo
