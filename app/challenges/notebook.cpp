#include "challenges/notebook.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {

Notebook Notebook::of(TableShape shape, std::span<const Round> rounds)
{
    Notebook notebook{shape, std::vector<Counts>(shape.rowCount())};
    if (shape.cue == Cue::None)
        notebook.rowInUse = 0;
    LastRound last;
    for (const Round &round : rounds) {
        if (const std::optional<int> row = notebook.rowInUse) {
            const int column = shape.columnOf(last.own, round.moves[Seat::Two]);
            ++notebook.rows.at(*row).at(column);
            notebook.latest = Cell{*row, column};
        }
        last = {round.moves[Seat::Two], round.moves[Seat::One]};
        notebook.rowInUse = shape.rowAfter(last);
    }
    return notebook;
}

int Notebook::totalOf(int row) const
{
    return std::accumulate(rows.at(row).begin(), rows.at(row).end(), 0);
}

std::optional<int> Notebook::commonestIn(int row) const
{
    const Counts &counts = rows.at(row);
    const int largest = std::ranges::max(counts);
    if (std::ranges::count(counts, largest) > 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find(counts, largest) - counts.begin());
}

} // namespace jokenpo
