#pragma once

#include "bots/registry.h"
#include "game_files/game_file.h"

#include <map>

namespace jokenpo::cli {

/// Makes the bot that forecasts each game of a file.
class AnalyzingBots
{
public:
    /// If `remembers` is set, each bot is given the same player's earlier games of that variant.
    AnalyzingBots(const BotInfo &bot, bool remembers)
        : m_bot(&bot)
        , m_remembers(remembers)
    {
    }

    /// Call this once for each game, in the file's order.
    [[nodiscard]] std::unique_ptr<Bot> botFor(const LoggedGame &game);

private:
    const BotInfo *m_bot;
    bool m_remembers;
    std::map<std::pair<QString, Variant>, PastMatches> m_memories;
};

} // namespace jokenpo::cli
