#include "cli/analyzing_bots.h"

#include "text/player_name.h"

namespace jokenpo::cli {

std::unique_ptr<Bot> AnalyzingBots::botFor(const LoggedGame &game)
{
    if (!m_remembers)
        return m_bot->create({game.variant});

    PastMatches &memory =
        m_memories[{tidyName(game.names[Seat::One]).toCaseFolded(), game.variant}];
    std::unique_ptr<Bot> bot = m_bot->create({.variant = game.variant, .memory = memory});
    memory.push_back({game.variant, game.rounds});
    memory = latestRounds(std::move(memory));
    return bot;
}

} // namespace jokenpo::cli
