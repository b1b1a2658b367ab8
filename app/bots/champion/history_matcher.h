#pragma once

#include "bots/forecasting/recent_rounds.h"

namespace jokenpo::champion {

/// Compares the latest rounds with every earlier stretch of a bounded past, and tallies what the
/// player did next each time. A Context picks what is compared: their moves, the moves that they
/// faced, or both.
class HistoryMatcher
{
public:
    static constexpr int capacity = 1024;

    HistoryMatcher();

    void add(Position move, Position faced);

    /// The move that followed the longest match of the last `rounds`; the latest among equals.
    [[nodiscard]] Scores afterLongest(const Context &context, int rounds) const;

    /// The moves that followed every match that is as long as the longest.
    [[nodiscard]] Scores afterAllLongest(const MoveCycle &cycle, const Context &context) const;

    /// The moves that followed every match as deep as the context, weighted by age, latest first.
    [[nodiscard]] Scores afterMatches(const MoveCycle &cycle, const Context &context,
                                      std::span<const float> weights) const;

    /// For each place, the rounds since it was last played, up to `most`.
    [[nodiscard]] Scores roundsSincePlayed(const MoveCycle &cycle, int most) const;

private:
    using ByAge = std::array<std::uint8_t, capacity + 1>;

    [[nodiscard]] const ByAge &matchesIn(const Context &context) const;

    ByAge m_moves;
    ByAge m_faced;

    /// How many rounds before the round of this age match the latest rounds.
    ByAge m_moveMatches{};
    ByAge m_facedMatches{};
    ByAge m_pairMatches{};
};

} // namespace jokenpo::champion
