#pragma once

#include "core/bot.h"

#include <string_view>

namespace jokenpo {

inline constexpr std::string_view reactionMatrixId = "reaction-matrix";
inline constexpr std::string_view mindReaderId = "mind-reader";
inline constexpr std::string_view championId = "champion";

/// English text and its translation context. This layer has no Qt, so a higher one translates it.
struct Translatable
{
    const char *context;
    const char *source;
};

/// When a bot is given its opponent's earlier matches. Only a person is ever remembered.
enum class Remembers : std::uint8_t { Never, IfAsked, Always };

struct BotInfo
{
    std::string_view id;
    Translatable name;
    Translatable description; ///< One line.
    std::unique_ptr<Bot> (*create)(const BotSettings &);
    int level = 0; ///< How hard it is for a person, from 1. The other bots have 0.
    Remembers remembers = Remembers::Never;
};

/// Every built-in bot, in the order shown to the user: by level, then the Champion, then the
/// practice bots.
std::span<const BotInfo> builtInBots();

/// The built-in bots that make forecasts, in the same order.
std::vector<const BotInfo *> forecastingBots();

/// The bot to offer a person who has beaten this one, or null if none is harder for people.
const BotInfo *botAbove(const BotInfo &beaten);

/// Stands for the bot of a rule puzzle in a stored match, which must not give its rule away. It is
/// not among builtInBots(), and cannot be chosen.
const BotInfo &puzzleBot();

/// Null if no built-in bot has this id.
const BotInfo *findBot(std::string_view id);

} // namespace jokenpo
