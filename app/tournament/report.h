#pragma once

#include "game_files/csv_writer.h"
#include "tournament/roster.h"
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
        Drawn,
        Lost,
        Forfeits,
        PerRound,
        ColumnCount
    };

    static QString heading(int column);
    static QString cell(const Standing &row, const QStringList &names, int column);

    /// Two lines: the settings and the seed, and then what ± means or how to get it.
    static QString summary(const Plan &plan);

    /// "Cycle forfeited 3 matches. Round 2: …". Empty if the entrant forfeited none.
    static QString forfeitNote(const Standing &row, const QStringList &names);

private:
    static QString marginNote(const Plan &plan);
};

/// The name that an entrant's bot announced. Empty if it gave none, or the roster does not have it.
QString botNameIn(const Roster &roster, int entrant);

void writeStandingsCsv(CsvWriter &csv, const Plan &plan, const Standings &standings,
                       const QStringList &names, const Roster &roster = {});

/// Writes a game file: `game,round,player,opponent`, with seat one as the player.
class RoundsCsv
{
public:
    explicit RoundsCsv(CsvWriter &csv);

    /// Adds the columns from which an import rebuilds each match: who played, by which rules, and
    /// who forfeited. They have the headings that they have in an exported history.
    RoundsCsv(CsvWriter &csv, const Plan &plan, const QStringList &names);

    /// A match that was forfeited before its first round takes a game number, but has no row.
    void add(const MatchRecord &record);

private:
    struct Tournament
    {
        MatchRules rules;
        Schedule schedule;
        QStringList names;
        QStringList bots; ///< As PlayerRef::toText() gives them.

        void writeDetails(CsvWriter &csv, const MatchRecord &record) const;

        /// The same whenever this match is exported, so that importing it again adds nothing.
        [[nodiscard]] QString idOf(const MatchRecord &record) const;
    };

    CsvWriter &m_csv;
    std::optional<Tournament> m_tournament;
    qint64 m_game = 0;
};

} // namespace jokenpo
