#include "core/bot.h"

#include <algorithm>
#include <ranges>

namespace jokenpo {

PastMatches latestRounds(PastMatches matches, int limit)
{
    std::ptrdiff_t room = std::max(limit, 0);
    for (RecordedGame &match : std::views::reverse(matches)) {
        const std::ptrdiff_t kept = std::min(room, std::ssize(match.rounds));
        match.rounds.erase(match.rounds.begin(), match.rounds.end() - kept);
        room -= kept;
    }
    std::erase_if(matches, [](const RecordedGame &match) { return match.rounds.empty(); });
    return matches;
}

std::optional<Forecast> Bot::expect() const
{
    const std::optional<Explanation> explanation = explain();
    return explanation ? std::optional(explanation->forecast) : std::nullopt;
}

SeededBot::SeededBot(std::unique_ptr<Bot> bot, Seat seat, Seed seed)
    : m_bot(std::move(bot))
    , m_seat(seat)
    , m_seed(seed)
{
}

Move SeededBot::nextMove() const
{
    Rng rng(deriveSeed(m_seed, m_roundsSeen));
    return m_bot->choose(rng);
}

void SeededBot::observe(const Round &round)
{
    m_bot->observe(round.moves[m_seat], round.moves[opponentOf(m_seat)]);
    ++m_roundsSeen;
}

} // namespace jokenpo
