#pragma once

#include "external/bot_ref.h"
#include "history/stored_match.h"

#include <QString>

namespace jokenpo {

/// Who sits in a seat. The name never decides whether it is a person or a bot.
struct Player
{
    const BotInfo *bot = nullptr; ///< A built-in bot, or null.
    QString name;                 ///< The name of the seat's person; it may be empty.
    QString program;              ///< The path of an external bot, or empty.
    QString botName;              ///< What the bot goes by, where that is not its label.

    [[nodiscard]] BotRef botRef() const { return {bot, program}; }
    bool operator==(const Player &) const = default;
};

enum class PlayMode : std::uint8_t { Solo, TwoPeople, Watch };

/// Everything that is chosen before a match.
struct MatchConfig
{
    PerSeat<Player> players;
    MatchRules rules;
    int warmUp = defaultWarmUp;

    static MatchConfig of(const MatchInfo &info, const MatchRules &rules);

    [[nodiscard]] bool isPerson(Seat seat) const { return players[seat].botRef() == BotRef{}; }
    [[nodiscard]] PlayMode mode() const;

    /// The person's seat when one person plays a bot.
    [[nodiscard]] std::optional<Seat> soloSeat() const;

    [[nodiscard]] BotSettings botSettings() const { return {rules.variant, warmUp}; }

    /// Whether the two differ at most in names.
    [[nodiscard]] bool playsLike(const MatchConfig &other) const;

    bool operator==(const MatchConfig &) const = default;
};

} // namespace jokenpo
