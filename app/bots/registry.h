#pragma once

#include "core/bot.h"

#include <string_view>

namespace jokenpo {

inline constexpr std::string_view reactionMatrixId = "reaction-matrix";
inline constexpr std::string_view mindReaderId = "mind-reader";

/// English source text with its translation context, for a layer that has Qt to translate.
struct Translatable
{
    const char *context;
    const char *source;
};

struct BotInfo
{
    std::string_view id;
    Translatable name;
    Translatable description; ///< One line.
    std::unique_ptr<Bot> (*create)(const BotSettings &);
    int level = 0; ///< Its rung on the ladder of opponents, from 1. Practice bots have 0.
};

/// Every built-in bot, in the order in which it is offered: the ladder, then the practice bots.
std::span<const BotInfo> builtInBots();

/// Those that make forecasts, in the same order.
std::vector<const BotInfo *> forecastingBots();

/// The bot to take on after beating one of this level; null at the top of the ladder.
const BotInfo *botAbove(int level);

/// Null if no built-in bot has this id.
const BotInfo *findBot(std::string_view id);

} // namespace jokenpo
