#pragma once

#include "bots/forecasting/recent_rounds.h"

namespace jokenpo::champion {

/// Finds earlier sequences of rounds that match the latest ones, and counts what the player did
/// next. It looks back `capacity` rounds. A Context selects what must match: the player's moves,
/// the other side's, or both.
class HistoryMatcher
{
public:
    static constexpr int capacity = 1024;

    HistoryMatcher();

    void add(Position move, Position faced);

    /// The move that followed the longest match within the last `rounds` rounds. Among equally long
    /// matches the most recent is used.
    [[nodiscard]] Scores afterLongest(const Context &context, int rounds) const;

    /// The moves that followed every match that is as long as the longest.
    [[nodiscard]] Scores afterAllLongest(const MoveCycle &cycle, const Context &context) const;

    /// The moves that followed every match at least as long as the context. `weights` gives the
    /// weight of a match by its age, most recent first.
    [[nodiscard]] Scores afterMatches(const MoveCycle &cycle, const Context &context,
                                      std::span<const float> weights) const;

    /// For each move, the number of rounds since it was last played, capped at `limit`.
    [[nodiscard]] Scores roundsSincePlayed(const MoveCycle &cycle, int limit) const;

private:
    using ByAge = std::array<std::uint8_t, capacity + 1>;

    [[nodiscard]] const ByAge &matchesIn(const Context &context) const;

    ByAge m_moves;
    ByAge m_faced;

    /// For each age, the length of the match between the rounds just before it and the latest ones.
    ByAge m_moveMatches{};
    ByAge m_facedMatches{};
    ByAge m_pairMatches{};
};

} // namespace jokenpo::champion
