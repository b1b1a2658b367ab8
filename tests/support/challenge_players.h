#pragma once

#include "challenges/challenge_opponent.h"
#include "challenges/notebook.h"
#include "challenges/table_call.h"

#include <algorithm>

// Scripted players for the challenges. They are given only what the screen shows: the rounds so
// far, the notebook, a bot's forecast, or the opponent's table where the challenge displays it.

namespace jokenpo::test {

inline Move anyMove(Rng &rng)
{
    return rng.pick(movesOf(Variant::Classic));
}

/// The move that a column of the notebook or of a table stands for.
inline Move moveInColumn(TableShape shape, Move botsLast, int column)
{
    return *std::ranges::find_if(movesOf(shape.variant), [&](Move move) {
        return shape.columnOf(botsLast, move) == column;
    });
}

/// How well the rows' commonest columns would have foretold the counts in them.
inline double lopsidednessOf(const Notebook &notebook)
{
    double score = 0;
    for (int row = 0; row < notebook.shape.rowCount(); ++row) {
        const int commonest = std::ranges::max(notebook.rows[row]);
        score += std::max(0, commonest - 1) - 2 * (notebook.totalOf(row) - commonest);
    }
    return score;
}

inline Notebook mostLopsidedNotebook(std::span<const Round> rounds)
{
    std::vector<Notebook> notebooks;
    for (const Cue cue : {Cue::OwnMove, Cue::TheirMove, Cue::Result})
        notebooks.push_back(Notebook::of({Variant::Classic, cue}, rounds));
    return *std::ranges::max_element(notebooks, {}, lopsidednessOf);
}

/// The move of the darkest cell in the row that applies after this round, if one is darkest.
inline std::optional<Move> darkestAfter(const Notebook &notebook, LastRound last)
{
    const std::optional<int> column = notebook.commonestIn(notebook.shape.rowAfter(last));
    return column ? std::optional(moveInColumn(notebook.shape, last.own, *column)) : std::nullopt;
}

inline Move beatDarkestCell(std::span<const Round> rounds, Rng &rng)
{
    if (rounds.empty())
        return anyMove(rng);
    const LastRound last{rounds.back().moves[Seat::Two], rounds.back().moves[Seat::One]};
    return moveAbove(darkestAfter(mostLopsidedNotebook(rounds), last).value_or(anyMove(rng)));
}

/// The darkest cells, once each is three counts ahead in its row. `surpriseAfter` is the round that
/// a bot has said it changed after, if it has.
inline std::optional<TableCall> callOfCounts(ChallengeId id, std::span<const Round> rounds,
                                             int surpriseAfter)
{
    if (id == ChallengeId::Favourite && std::ssize(rounds) <= surpriseAfter)
        return std::nullopt;
    Notebook notebook = id == ChallengeId::Loop
                            ? Notebook::of({Variant::Classic, Cue::OwnMove}, rounds)
                            : mostLopsidedNotebook(rounds);
    if (id == ChallengeId::Favourite) {
        notebook = Notebook::of({}, rounds.first(surpriseAfter));
        notebook.rows.push_back(Notebook::of({}, rounds.subspan(surpriseAfter)).rows.front());
    }
    TableCall call{notebook.shape.cue};
    for (int row = 0; Notebook::Counts counts : notebook.rows) {
        std::ranges::sort(counts, std::greater{});
        const bool canStillGrow = id != ChallengeId::Favourite || row > 0;
        if (canStillGrow && counts[0] - counts[1] < 3)
            return std::nullopt;
        call.columns.at(row) = notebook.commonestIn(row).value_or(0);
        ++row;
    }
    return call;
}

/// Plays Rock as bait, and then Scissors. If the bot answers those at once, it stays a step ahead.
inline Move baitAndStrike(std::span<const Round> rounds)
{
    constexpr std::size_t bait = 10;
    if (rounds.size() < bait + 2)
        return rounds.size() < bait ? Move::Rock : Move::Scissors;
    if (rounds[bait + 1].moves[Seat::Two] == Move::Paper)
        return Move::Scissors;
    return moveAbove(moveAbove(rounds.back().moves[Seat::One]));
}

/// Beats the move that, by the bot's forecast, is least likely to lose and then most likely to win.
inline Move beatSafestReply(const Forecast &forecast, Rng &rng)
{
    const auto riskOf = [&](Move move) {
        return std::pair(forecast[moveAbove(move)], -forecast[moveAbove(moveAbove(move))]);
    };
    Move safest = anyMove(rng);
    for (const Move move : movesOf(Variant::Classic))
        safest = riskOf(move) < riskOf(safest) ? move : safest;
    return moveAbove(safest);
}

/// A table with this cue that always beats what the displayed table usually plays.
inline BotTable tableThatBeats(const BotTable &shown, Cue cue)
{
    BotTable table = BotTable::uniform({Variant::Classic, cue});
    for (const Move own : movesOf(Variant::Classic)) {
        for (const Move theirs : movesOf(Variant::Classic)) {
            const int column = usualColumn(shown, shown.shape.rowAfter({theirs, own}));
            const Move reply = moveAbove(moveInColumn(shown.shape, theirs, column));
            BotTable::Row &row = table.rows[table.shape.rowAfter({own, theirs})] = {};
            row[table.shape.columnOf(own, reply)] = 1;
        }
    }
    return table;
}

} // namespace jokenpo::test
