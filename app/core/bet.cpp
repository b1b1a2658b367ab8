#include "core/bet.h"

#include "core/forecast.h"

#include <algorithm>

namespace jokenpo {

int betTarget(Variant variant)
{
    return variant == Variant::Classic ? 13 : 9;
}

Move answerTo(Variant variant, Move guess)
{
    using enum Move;
    constexpr PerMove<Move> amongThree{Paper, Scissors, Rock};
    constexpr PerMove<Move> amongFive{Paper, Scissors, Spock, Rock, Lizard};
    return (variant == Variant::Classic ? amongThree : amongFive)[guess];
}

Move guessBehind(Variant variant, Move answer)
{
    return *std::ranges::find(movesOf(variant), answer,
                              [variant](Move guess) { return answerTo(variant, guess); });
}

bool wasGuessed(Variant variant, const Round &round, Seat person)
{
    return answerTo(variant, round.moves[person]) == round.moves[opponentOf(person)];
}

double chanceOfGuessing(Variant variant, int count)
{
    const double chance = chanceLevel(variant);
    std::array<double, betRounds + 1> exactly{1};
    for (int round = 0; round < betRounds; ++round) {
        for (int hits = betRounds; hits > 0; --hits)
            exactly.at(hits) = exactly.at(hits) * (1 - chance) + exactly.at(hits - 1) * chance;
        exactly.front() *= 1 - chance;
    }
    double atLeast = 0;
    for (int hits = count; hits <= betRounds; ++hits)
        atLeast += exactly.at(hits);
    return atLeast;
}

Outcome BetScore::outcome() const
{
    if (!winner)
        return Outcome::Tie;
    return winner == Seat::One ? Outcome::OneWins : Outcome::TwoWins;
}

BetScore BetScore::of(const Match &match, Seat person)
{
    const Variant variant = match.rules().variant;
    BetScore score{.target = betTarget(variant)};
    for (const Round &round : match.rounds()) {
        ++score.throws;
        if (wasGuessed(variant, round, person))
            ++score.guessed;
        if (score.winner)
            continue;
        score.decidedAfter = score.throws;
        if (score.guessed >= score.target)
            score.winner = opponentOf(person);
        else if (score.guessed + betRounds - score.throws < score.target)
            score.winner = person;
    }
    return score;
}

} // namespace jokenpo
