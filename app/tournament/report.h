#pragma once

#include "game_files/csv_writer.h"
#include "tournament/standings.h"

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

    /// The settings and the seed, and what ± means where it appears.
    static QString summary(const Plan &plan);

    /// "Cycle forfeited 3 matches. Round 2: …". Empty if the entrant forfeited none.
    static QString forfeitNote(const Standing &row, const QStringList &names);
};

void writeStandingsCsv(CsvWriter &csv, const Plan &plan, const Standings &standings,
                       const QStringList &names);

/// Writes a game file: `game,round,player,opponent`, with seat one as the player.
class RoundsCsv
{
public:
    /// With `names`, two more columns say who played.
    explicit RoundsCsv(CsvWriter &csv, QStringList names = {});

    void add(const MatchRecord &record);

private:
    CsvWriter &m_csv;
    QStringList m_names;
    qint64 m_game = 0;
};

} // namespace jokenpo
