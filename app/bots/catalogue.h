#pragma once

#include "core/bot.h"

#include <string_view>

namespace jokenpo {

inline constexpr std::string_view reactionMatrixId = "reaction-matrix";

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
};

/// Every built-in bot, in the order in which it is offered.
std::span<const BotInfo> botCatalogue();

/// Null if no built-in bot has this id.
const BotInfo *findBot(std::string_view id);

} // namespace jokenpo
