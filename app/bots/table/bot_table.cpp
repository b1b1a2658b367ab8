#include "bots/table/bot_table.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {
namespace {

constexpr int shiftCount = 3;

int moveCountOf(Variant variant)
{
    return static_cast<int>(movesOf(variant).size());
}

/// How many moves a column stands for: with five moves, two are up and two are down.
int movesInColumn(TableShape shape, int column)
{
    const bool isShift = shape.cue == Cue::Result && column != static_cast<int>(Shift::Stay);
    return isShift ? moveCountOf(shape.variant) / 2 : 1;
}

BotTable::Row evenRow(TableShape shape)
{
    BotTable::Row row{};
    for (int column = 0; column < shape.columnCount(); ++column)
        row.at(column) = movesInColumn(shape, column);
    return row;
}

BotTable::Row scaled(BotTable::Row row, TableShape shape)
{
    if (std::ranges::max(row) <= 0)
        row = evenRow(shape);
    // Dividing by the largest first keeps the sum of huge weights finite.
    const double largest = std::ranges::max(row);
    for (double &weight : row)
        weight /= largest;
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    for (double &weight : row)
        weight /= sum;
    return row;
}

} // namespace

const char *cueId(Cue cue)
{
    return cueIds.at(static_cast<std::size_t>(cue));
}

int TableShape::rowCount() const
{
    const int moves = moveCountOf(variant);
    switch (cue) {
    case Cue::None:
        return 1;
    case Cue::OwnMove:
    case Cue::TheirMove:
        return moves;
    case Cue::BothMoves:
        return moves * moves;
    case Cue::Result:
        break;
    }
    return static_cast<int>(RoundResult::Loss) + 1;
}

int TableShape::columnCount() const
{
    return cue == Cue::Result ? shiftCount : moveCountOf(variant);
}

int TableShape::rowAfter(LastRound last) const
{
    const int own = static_cast<int>(last.own);
    const int theirs = static_cast<int>(last.theirs);
    switch (cue) {
    case Cue::None:
        return 0;
    case Cue::OwnMove:
        return own;
    case Cue::TheirMove:
        return theirs;
    case Cue::BothMoves:
        return own * moveCountOf(variant) + theirs;
    case Cue::Result:
        break;
    }
    return static_cast<int>(RoundResult::Tie) - payoff(variant, last.own, last.theirs);
}

int TableShape::columnOf(Move ownLast, Move move) const
{
    if (cue != Cue::Result)
        return static_cast<int>(move);
    if (move == ownLast)
        return static_cast<int>(Shift::Stay);
    return static_cast<int>(beats(variant, move, ownLast) ? Shift::Up : Shift::Down);
}

BotTable BotTable::uniform(TableShape shape)
{
    return {shape, evenRow({shape.variant, Cue::None}),
            std::vector<Row>(shape.rowCount(), evenRow(shape))};
}

BotTable::Row BotTable::shares(int row) const
{
    return scaled(rows.at(row), shape);
}

Forecast BotTable::chancesAfter(std::optional<LastRound> last) const
{
    if (!last)
        return {scaled(first, {shape.variant, Cue::None})};
    const Row row = shares(shape.rowAfter(*last));
    Forecast chances;
    for (const Move move : movesOf(shape.variant)) {
        const int column = shape.columnOf(last->own, move);
        chances[move] = row.at(column) / movesInColumn(shape, column);
    }
    return chances;
}

} // namespace jokenpo
