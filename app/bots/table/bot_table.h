#pragma once

#include "core/forecast.h"

namespace jokenpo {

/// What a table bot looks at before it chooses. It always concerns the last round.
enum class Cue : std::uint8_t { None, OwnMove, TheirMove, BothMoves, Result };

inline constexpr std::array<Cue, 5> allCues{Cue::None, Cue::OwnMove, Cue::TheirMove, Cue::BothMoves,
                                            Cue::Result};

/// The identifier of each Cue in stored data, in the enum's order.
inline constexpr std::array<const char *, 5> cueIds{"none", "own-move", "their-move", "both-moves",
                                                    "result"};
const char *cueId(Cue cue);

/// The rows of a table whose cue is the result, from the bot's side.
enum class RoundResult : std::uint8_t { Win, Tie, Loss };

/// The columns of such a table. Up is to any move that beats the bot's last, and down is to any
/// that loses to it.
enum class Shift : std::uint8_t { Stay, Up, Down };

/// A round from a table bot's side.
struct LastRound
{
    Move own = Move::Rock;
    Move theirs = Move::Rock;

    bool operator==(const LastRound &) const = default;
};

/// The rows and columns that a cue gives a table. Moves are in the order of movesOf(). With both
/// moves as the cue, the bot's own move changes slowest.
struct TableShape
{
    Variant variant = Variant::Classic;
    Cue cue = Cue::None;

    [[nodiscard]] int rowCount() const;
    [[nodiscard]] int columnCount() const;

    /// The row that applies after this round.
    [[nodiscard]] int rowAfter(LastRound last) const;

    /// The column in which `move` falls, if the bot's last move was `ownLast`.
    [[nodiscard]] int columnOf(Move ownLast, Move move) const;

    bool operator==(const TableShape &) const = default;
};

/// A cue and, for each of its values, a weight for each column. Weights are finite and not
/// negative. Only their ratios matter, and a row of zeros plays every move equally often.
struct BotTable
{
    /// Indexed by column. Entries past the last column are 0.
    using Row = std::array<double, allMoves.size()>;

    TableShape shape;
    Row first{}; ///< For the first round. Its columns are moves, whatever the cue.
    std::vector<Row> rows{Row{}};

    /// A table that plays every move equally often.
    static BotTable uniform(TableShape shape);

    /// The row's weights, scaled to sum to 1.
    [[nodiscard]] Row shares(int row) const;

    /// The chance of each move after this round, or in the first round.
    [[nodiscard]] Forecast chancesAfter(std::optional<LastRound> last) const;

    bool operator==(const BotTable &) const = default;
};

} // namespace jokenpo
