#pragma once

#include "core/progress.h"
#include "game_files/csv_writer.h"
#include "history/stored_room.h"
#include "text/tells_text.h"

namespace jokenpo {

/// Many people's games taken together: those of a room, or those in game files.
class PooledGames
{
    Q_DECLARE_TR_FUNCTIONS(PooledGames)

public:
    /// What came before a move.
    enum class After : std::uint8_t { TheirMove, OwnMove, OwnLastTwo, Result };

    PooledGames() = default;
    explicit PooledGames(const StoredRoom &room);

    /// Takes the player's side of each game, unless a bot had it. Throws Error or Cancelled.
    static PooledGames fromFiles(const QStringList &paths, const Progress &progress = {});

    /// As many games of the same lengths, with both sides thrown at random.
    [[nodiscard]] PooledGames dice(Seed seed) const;

    [[nodiscard]] const MoveLog &log() const { return m_log; }
    /// What was doubtful in the files, or left out of them.
    [[nodiscard]] const QStringList &warnings() const { return m_warnings; }

    [[nodiscard]] Breakdown table(After cue) const;
    /// The share that dice give a column of that table.
    [[nodiscard]] double chanceOf(const Breakdown &table, qsizetype column) const;
    /// "P(Scissors | Rock, then Paper) = 24/49 = 49%", for the cell that is furthest above chance.
    /// Empty if the table is.
    [[nodiscard]] QString formula(const Breakdown &table) const;
    /// A sentence about the strongest tell, and whether it is beyond luck. After the last two moves
    /// it is about the third, which nearly every class shows.
    [[nodiscard]] QString finding(After cue) const;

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
