#pragma once

#include "analysis/forecast_quality.h"
#include "bots/forecasting/forecasting_bot.h"

namespace jokenpo::training {

using StrongBotMaker = std::function<std::unique_ptr<ForecastingBot>()>;

/// Looks for a list of classic moves that beats the bot whatever its seed. It plays `seeds` copies
/// of the bot at once, and in each round takes the move that does best against all of them.
std::vector<Move> findFixedList(const StrongBotMaker &makeBot, int rounds, int seeds, Seed seed);

/// The list's mean wins minus losses against the bot, in matches with seeds of their own.
Estimate leadOfList(std::span<const Move> list, const StrongBotMaker &makeBot, int matches,
                    Seed seed);

} // namespace jokenpo::training
