#include "bots/guessing_bot.h"

#include <algorithm>

namespace jokenpo {

GuessingBot::GuessingBot(const BotSettings &settings)
    : m_variant(settings.variant)
{
}

Move GuessingBot::choose(Rng &rng) const
{
    return rng.pick(counters());
}

std::optional<Explanation> GuessingBot::explain() const
{
    Explanation thinking{.forecast = forecastFromCounts(m_variant, votes()),
                         .candidates = counters(),
                         .evidence = evidence()};
    const bool hasOneGuess = likeliestMoves(m_variant, thinking.forecast).size() == 1;
    thinking.tactic = hasOneGuess ? Tactic::Counter : Tactic::RandomTieBreak;
    return thinking;
}

MoveCounts GuessingBot::voteFor(std::optional<Move> move)
{
    MoveCounts counts;
    if (move)
        counts[*move] = 1;
    return counts;
}

std::vector<Move> GuessingBot::counters() const
{
    const std::vector<Move> likeliest =
        likeliestMoves(m_variant, forecastFromCounts(m_variant, votes()));
    std::vector<Move> moves;
    std::ranges::copy_if(movesOf(m_variant), std::back_inserter(moves), [&](Move own) {
        return std::ranges::any_of(likeliest,
                                   [&](Move theirs) { return beats(m_variant, own, theirs); });
    });
    return moves;
}

} // namespace jokenpo
