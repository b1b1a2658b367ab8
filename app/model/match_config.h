#pragma once

#include "bots/catalogue.h"

#include <QString>

namespace jokenpo {

/// Who sits in a seat. The name never decides whether it is a person or a bot.
struct Player
{
    const BotInfo *bot = nullptr; ///< Null for a person.
    QString name;                 ///< The person's name; it may be empty.

    bool operator==(const Player &) const = default;
};

enum class PlayMode : std::uint8_t { Solo, TwoPeople, Watch };

/// Everything that is chosen before a match.
struct MatchConfig
{
    PerSeat<Player> players;
    MatchRules rules;
    int warmUp = defaultWarmUp;

    [[nodiscard]] bool isPerson(Seat seat) const { return players[seat].bot == nullptr; }
    [[nodiscard]] PlayMode mode() const;

    /// The person's seat when one person plays a bot.
    [[nodiscard]] std::optional<Seat> soloSeat() const;

    [[nodiscard]] BotSettings botSettings() const { return {rules.variant, warmUp}; }

    /// Whether the two differ at most in people's names.
    [[nodiscard]] bool playsLike(const MatchConfig &other) const;

    bool operator==(const MatchConfig &) const = default;
};

} // namespace jokenpo
