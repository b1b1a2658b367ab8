#pragma once

#include "tournament/plan.h"

namespace jokenpo {

enum class Verdict : std::uint8_t { Won, Drawn, Lost };

/// A finished match of a tournament, small enough to keep by the thousand.
struct MatchRecord
{
    struct Side
    {
        int score = 0; ///< What the match is worth in the standings.
        std::optional<Fault> fault;
        ProtocolWarnings warnings;
        QString log;
    };

    Pairing pairing;
    PerSeat<Side> sides;
    std::vector<PerSeat<Move>> moves; ///< Void rounds are not among them.

    /// The rounds in which a JanKenPon player answered NONE. They score nothing and keep streaks.
    int voidRounds = 0;

    /// A bot that forfeits loses even if it led, and if both do, both lose.
    [[nodiscard]] Verdict verdict(Seat seat) const;
    [[nodiscard]] PerSeat<bool> forfeits() const;

    /// A tournament's rules, with the match shorter by its void rounds.
    [[nodiscard]] MatchRules rulesAsPlayed(MatchRules rules) const;
    /// Gives a bot that forfeited the score of losing every round, whatever it had made.
    void scoreForfeits(const MatchRules &rules);
    /// The match rebuilt from its moves.
    [[nodiscard]] Match replay(const MatchRules &rules) const;
};

} // namespace jokenpo
