#include "challenges/table_call.h"

#include "challenges/notebook.h"

#include <algorithm>

namespace jokenpo {
namespace {

bool pointsTo(const TableCall &call, LastRound last, Move move)
{
    const TableShape shape{Variant::Classic, call.cue};
    return call.columns.at(shape.rowAfter(last)) == shape.columnOf(last.own, move);
}

bool behavesAlike(const TableCall &one, const TableCall &other)
{
    const std::span<const Move> moves = movesOf(Variant::Classic);
    for (const Move own : moves) {
        for (const Move theirs : moves) {
            if (std::ranges::any_of(moves, [&](Move move) {
                    return pointsTo(one, {own, theirs}, move)
                           != pointsTo(other, {own, theirs}, move);
                }))
                return false;
        }
    }
    return true;
}

} // namespace

TableCall TableCall::of(const ChallengeOpponent &opponent)
{
    const BotTable &table = *opponent.tableAfter(0);
    TableCall call{table.shape.cue};
    for (int row = 0; row < table.shape.rowCount(); ++row)
        call.columns.at(row) = usualColumn(table, row);
    if (opponent.change)
        call.columns.at(1) = usualColumn(opponent.change->table, 0);
    return call;
}

std::optional<TableCall::Objection> TableCall::judge(const ChallengeOpponent &opponent) const
{
    const TableCall truth = of(opponent);
    if (cue != truth.cue)
        return !opponent.change && behavesAlike(*this, truth) ? std::nullopt
                                                              : std::optional(Objection{});
    if (columns == truth.columns)
        return std::nullopt;
    return Objection{
        static_cast<int>(std::ranges::mismatch(columns, truth.columns).in1 - columns.begin())};
}

bool hasCountedEnough(const ChallengeOpponent &opponent, Cue cue, std::span<const Round> rounds)
{
    if (opponent.change)
        return std::ssize(rounds) >= opponent.change->afterRound + minCountsToCall;
    const Notebook notebook = Notebook::of({Variant::Classic, cue}, rounds);
    for (int row = 0; row < notebook.shape.rowCount(); ++row) {
        if (notebook.totalOf(row) < minCountsToCall)
            return false;
    }
    return true;
}

} // namespace jokenpo
