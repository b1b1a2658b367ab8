#pragma once

#include "bots/registry.h"
#include "support/must.h"

namespace jokenpo::test {

/// What a bot thinks before each of these rounds, when it has met the person of seat one before.
inline std::vector<Explanation> thoughtsOf(std::string_view botId, std::span<const Round> earlier,
                                           std::span<const Round> rounds)
{
    RecordedGame game;
    for (const Round &round : earlier)
        game.rounds.push_back(round.moves);
    const auto bot = findBot(botId)->create({.memory = latestRounds({game})});
    std::vector<Explanation> thoughts;
    for (const Round &round : rounds) {
        thoughts.push_back(must(bot->explain()));
        bot->observe(round.moves[Seat::Two], round.moves[Seat::One]);
    }
    return thoughts;
}

} // namespace jokenpo::test
