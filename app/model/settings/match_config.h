#pragma once

#include "history/stored_match.h"

namespace jokenpo {

/// Everything that is chosen before a match.
struct MatchConfig
{
    Players players;
    MatchRules rules;
    int warmUp = defaultWarmUp;
    QString challenge; ///< As in MatchInfo.

    static MatchConfig of(const StoredMatch &stored);

    static MatchConfig ofBet(const PlayerRef &person, Variant variant, int warmUp);

    [[nodiscard]] bool isBet() const { return challenge == betKey; }

    /// For a built-in bot that plays in this match.
    [[nodiscard]] BotSettings botSettings(PastMatches memory = {}) const;
    [[nodiscard]] std::unique_ptr<Bot> createBot(const BotInfo &bot, PastMatches memory = {}) const;

    /// Whether the two differ at most in names. A new match reads a table bot's file again, so
    /// `other` may have the table that the file now holds.
    [[nodiscard]] bool playsLike(const MatchConfig &other) const;

    bool operator==(const MatchConfig &) const = default;
};

} // namespace jokenpo
