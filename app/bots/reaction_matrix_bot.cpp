#include "bots/reaction_matrix_bot.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// Drops every move that scores below the best of them.
void keepBest(std::vector<Move> &moves, const MoveCounts &score)
{
    const int best = score[std::ranges::max(moves, {}, [&](Move move) { return score[move]; })];
    std::erase_if(moves, [&](Move move) { return score[move] < best; });
}

} // namespace

ReactionMatrixBot::ReactionMatrixBot(const BotSettings &settings)
    : m_variant(settings.variant)
    , m_warmUp(settings.warmUp)
{
    for (const RecordedGame &match : settings.memory) {
        for (const PerSeat<Move> &round : match.rounds)
            count(round[Seat::Two], round[Seat::One]);
        m_reactions.cue.reset();
        m_warmUp = std::max(0, m_warmUp - static_cast<int>(match.rounds.size()));
    }
}

Move ReactionMatrixBot::choose(Rng &rng) const
{
    return rng.pick(plan().candidates);
}

void ReactionMatrixBot::observe(Move own, Move opponent)
{
    count(own, opponent);
    ++m_roundsSeen;
}

std::optional<Explanation> ReactionMatrixBot::explain() const
{
    auto [tactic, candidates] = plan();
    return Explanation{.forecast = forecastFromCounts(m_variant, rowInUse()),
                       .tactic = tactic,
                       .candidates = std::move(candidates),
                       .evidence = m_reactions,
                       .warmUp = m_warmUp};
}

void ReactionMatrixBot::count(Move own, Move opponent)
{
    if (m_reactions.cue)
        ++m_reactions.counts[*m_reactions.cue][opponent];
    m_reactions.cue = own;
}

MoveCounts ReactionMatrixBot::rowInUse() const
{
    return m_reactions.cue ? m_reactions.counts[*m_reactions.cue] : MoveCounts{};
}

ReactionMatrixBot::Plan ReactionMatrixBot::plan() const
{
    const auto moves = movesOf(m_variant);
    std::vector<Move> candidates(moves.begin(), moves.end());
    if (m_roundsSeen < m_warmUp)
        return {Tactic::Explore, std::move(candidates)};

    // Integer counts, not probabilities, so that rounding cannot break a tie.
    const MoveCounts row = rowInUse();
    MoveCounts safety;
    MoveCounts wins;
    for (const Move own : moves) {
        for (const Move theirs : moves) {
            const Outcome outcome = decide(m_variant, own, theirs);
            safety[own] += outcome != Outcome::TwoWins ? row[theirs] : 0;
            wins[own] += outcome == Outcome::OneWins ? row[theirs] : 0;
        }
    }

    keepBest(candidates, safety);
    if (candidates.size() == 1)
        return {Tactic::Safest, std::move(candidates)};
    keepBest(candidates, wins);
    const Tactic tactic = candidates.size() == 1 ? Tactic::Strongest : Tactic::RandomTieBreak;
    return {tactic, std::move(candidates)};
}

} // namespace jokenpo
