#pragma once

#include "core/progress.h"
#include "game_files/csv_writer.h"
#include "game_files/game_file.h"
#include "history/stored_room.h"
#include "text/tells_text.h"

#include <QMap>

namespace jokenpo {

/// Many people's games taken together: those of a room, or those in game files.
class PooledGames
{
    Q_DECLARE_TR_FUNCTIONS(PooledGames)

public:
    /// What came before a move.
    enum class After : std::uint8_t { TheirMove, OwnMove, OwnLastTwo, Result };

    struct Cell
    {
        int row = 0;
        int column = 0;

        bool operator==(const Cell &) const = default;
    };

    /// How to read each file, by its path.
    using Files = QMap<QString, ReadingOptions>;

    PooledGames() = default;
    explicit PooledGames(const StoredRoom &room);

    /// Takes the player's side of each game, unless a bot had it. Throws Error or Cancelled.
    static PooledGames fromFiles(const Files &files, const Progress &progress = {});
    /// Those that cannot be read as they are, or could be read in another way. Throws Cancelled.
    static QStringList doubtfulAmong(const QStringList &paths, const Progress &progress = {});

    /// As many games of the same lengths, with both sides thrown at random.
    [[nodiscard]] PooledGames dice(Seed seed) const;

    [[nodiscard]] const MoveLog &log() const { return m_log; }
    /// What was left out of the files.
    [[nodiscard]] const QStringList &warnings() const { return m_warnings; }

    [[nodiscard]] Breakdown table(After cue) const;
    /// The share that dice give a column of that table.
    [[nodiscard]] double chanceOf(const Breakdown &table, qsizetype column) const;
    /// The cell that is furthest above chance.
    [[nodiscard]] Cell strongestCell(const Breakdown &table) const;
    /// "P(Scissors | Rock, then Paper) = 24/49 = 49%". Empty if the cell's row is.
    [[nodiscard]] static QString formula(const Breakdown &table, Cell cell);
    /// A sentence on whether the cell is beyond luck. After the last two of three moves it is about
    /// the third in all rows, which nearly every class shows.
    [[nodiscard]] QString finding(After cue, Cell cell) const;

private:
    void add(const Match &game, Seat seat);

    MoveLog m_log;
    std::vector<int> m_lengths;
    QStringList m_warnings;
    bool m_areDice = false;
};

/// Writes a room's bets as a game file.
void writeRoomGames(const StoredRoom &room, CsvWriter &csv);

} // namespace jokenpo
