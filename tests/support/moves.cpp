#include "support/moves.h"

#include <algorithm>

namespace jokenpo::test {

std::vector<Move> moves(QStringView letters)
{
    std::vector<Move> result;
    for (const QChar letter : letters)
        result.push_back(allMoves.at(QStringView(u"RPSLK").indexOf(letter)));
    return result;
}

Match played(const MatchRules &rules, QStringView one, QStringView two)
{
    const std::vector<Move> first = moves(one);
    const std::vector<Move> second = moves(two);
    Match match(rules);
    for (std::size_t round = 0; round < first.size(); ++round)
        match.play(first[round], second.at(round));
    return match;
}

void observe(Bot &bot, QStringView own, QStringView opponent)
{
    const Match match = played({.variant = Variant::Spock}, own, opponent);
    for (const Round &round : match.rounds())
        bot.observe(round.moves[Seat::One], round.moves[Seat::Two]);
}

Move counterTo(Variant variant, Move move)
{
    const auto legal = movesOf(variant);
    return *std::ranges::find_if(legal, [&](Move other) { return beats(variant, other, move); });
}

} // namespace jokenpo::test
