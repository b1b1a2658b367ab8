#pragma once

#include "challenges/challenge_opponent.h"
#include "challenges/notebook.h"

#include <algorithm>

// Scripted players for the challenges. They are given only what the screen shows: the rounds so
// far, the notebook, an announced move, or the opponent's table where the challenge displays it.

namespace jokenpo::test {

inline Move moveThatBeats(Variant variant, Move move)
{
    return *std::ranges::find_if(movesOf(variant),
                                 [&](Move own) { return beats(variant, own, move); });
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

/// Takes the cue that makes the notebook most lopsided, and beats the commonest move in the row in
/// use. With nothing to go by, it throws at random.
inline Move readNotebook(Variant variant, std::span<const Round> rounds, Rng &rng)
{
    std::vector<Notebook> notebooks;
    for (const Cue cue : {Cue::OwnMove, Cue::TheirMove, Cue::Result}) {
        if (cue != Cue::Result || variant == Variant::Classic)
            notebooks.push_back(Notebook::of({variant, cue}, rounds));
    }
    const Notebook &best = *std::ranges::max_element(notebooks, {}, lopsidednessOf);
    const std::optional<int> column =
        best.rowInUse ? best.commonestIn(*best.rowInUse) : std::nullopt;
    if (!column)
        return rng.pick(movesOf(variant));
    return moveThatBeats(variant,
                         moveInColumn(best.shape, rounds.back().moves[Seat::Two], *column));
}

/// Beats the bot's commonest move of the last three rounds, or else its last.
inline Move followFavourite(std::span<const Round> rounds)
{
    if (rounds.empty())
        return Move::Rock;
    const std::span<const Round> recent = rounds.last(std::min<std::size_t>(3, rounds.size()));
    const int last = static_cast<int>(rounds.back().moves[Seat::Two]);
    const int column = Notebook::of({}, recent).commonestIn(0).value_or(last);
    return moveThatBeats(Variant::Classic, static_cast<Move>(column));
}

/// Plays Rock as bait, and then Scissors. If the bot answers those at once, it stays a step ahead.
inline Move baitAndStrike(std::span<const Round> rounds)
{
    constexpr std::size_t bait = 10;
    if (rounds.size() < bait + 2)
        return rounds.size() < bait ? Move::Rock : Move::Scissors;
    if (rounds[bait + 1].moves[Seat::Two] == Move::Paper)
        return Move::Scissors;
    const Move expected = moveThatBeats(Variant::Classic, rounds.back().moves[Seat::One]);
    return moveThatBeats(Variant::Classic, expected);
}

/// `announced` are the moves among which the bot's panel says that it will choose.
inline Move beatAnnouncedMove(const std::vector<Move> &announced, Rng &rng)
{
    return moveThatBeats(Variant::Classic, rng.pick(announced));
}

inline Move scriptedMove(const Challenge &challenge, std::span<const Round> rounds,
                         const std::vector<Move> &announced, Rng &rng)
{
    if (challenge.id == ChallengeId::Favourite)
        return followFavourite(rounds);
    if (challenge.id == ChallengeId::Bait)
        return baitAndStrike(rounds);
    if (challenge.id == ChallengeId::OpenBook)
        return beatAnnouncedMove(announced, rng);
    if (challenge.isMystery())
        return readNotebook(challenge.rules.variant, rounds, rng);
    return rng.pick(movesOf(challenge.rules.variant));
}

/// A table with this cue that always beats what the displayed table usually plays.
inline BotTable tableThatBeats(const BotTable &shown, Cue cue)
{
    BotTable table = BotTable::uniform({Variant::Classic, cue});
    for (const Move own : movesOf(Variant::Classic)) {
        for (const Move theirs : movesOf(Variant::Classic)) {
            const int column = usualColumn(shown, shown.shape.rowAfter({theirs, own}));
            const Move reply =
                moveThatBeats(Variant::Classic, moveInColumn(shown.shape, theirs, column));
            BotTable::Row &row = table.rows[table.shape.rowAfter({own, theirs})] = {};
            row[table.shape.columnOf(own, reply)] = 1;
        }
    }
    return table;
}

} // namespace jokenpo::test
