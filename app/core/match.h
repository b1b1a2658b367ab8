#pragma once

#include "core/match_rules.h"

#include <vector>

namespace jokenpo {

struct Round
{
    PerSeat<Move> moves;
    Outcome outcome = Outcome::Tie;
    std::uint8_t stars = 0; ///< The stars that the round's winner earned.

    bool operator==(const Round &) const = default;
};

/// A match as a plain value: it takes two moves, resolves the round and knows when it is over.
class Match
{
public:
    explicit Match(const MatchRules &rules = {});

    /// Throws std::logic_error if the match is over or a move is not in the variant.
    void play(Move one, Move two);

    /// Ends the match as it stands.
    void end() { m_ended = true; }

    /// Ends the match as a loss for the marked seats, whatever the score. Does nothing if none is
    /// marked. In a match of N rounds, each unplayed round scores as a loss for a marked seat and
    /// as a win without streak bonus for an unmarked one.
    void forfeit(PerSeat<bool> seats);

    [[nodiscard]] bool hasForfeited(Seat seat) const { return m_forfeited[seat]; }
    [[nodiscard]] const MatchRules &rules() const { return m_rules; }
    [[nodiscard]] const std::vector<Round> &rounds() const { return m_rounds; }
    [[nodiscard]] int roundCount() const { return static_cast<int>(m_rounds.size()); }
    [[nodiscard]] const Tally &tally(Seat seat) const { return m_tallies[seat]; }
    [[nodiscard]] int stars(Seat seat) const;
    [[nodiscard]] int ties() const;
    [[nodiscard]] bool isOver() const;

    /// Whether the seat, having won before, needs just one more win to take a best-of match.
    [[nodiscard]] bool hasMatchPoint(Seat seat) const;

    /// Empty until the match is over. A tie here is a drawn match, or one that both forfeited.
    [[nodiscard]] std::optional<Outcome> result() const;

private:
    MatchRules m_rules;
    std::vector<Round> m_rounds;
    PerSeat<Tally> m_tallies;
    PerSeat<bool> m_forfeited;
    bool m_ended = false;
};

} // namespace jokenpo
