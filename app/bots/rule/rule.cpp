#include "bots/rule/rule.h"

namespace jokenpo {
namespace {

/// Rock, Paper and Scissors are each beaten by the next.
Move stepsAbove(Move move, int steps)
{
    return static_cast<Move>((static_cast<int>(move) + steps) % 3);
}

} // namespace

LastTwoRounds LastTwoRounds::of(std::span<const Round> rounds)
{
    LastTwoRounds last;
    for (const Round &round : rounds.last(2))
        last = last.after(round.moves[Seat::Two], round.moves[Seat::One]);
    return last;
}

int LastTwoRounds::index() const
{
    int index = 0;
    for (const Move move : {myLast, yourLast, myEarlier, yourEarlier})
        index = 3 * index + static_cast<int>(move);
    return index;
}

LastTwoRounds LastTwoRounds::at(int index)
{
    const auto digit = [index](int place) { return static_cast<Move>(index / place % 3); };
    return {digit(27), digit(9), digit(3), digit(1)};
}

bool holds(Condition condition, const LastTwoRounds &last)
{
    switch (condition) {
    case Condition::IWon:
        return last.myLast == moveAbove(last.yourLast);
    case Condition::ILost:
        return last.yourLast == moveAbove(last.myLast);
    case Condition::WeTied:
        return last.myLast == last.yourLast;
    case Condition::YouRepeated:
        return last.yourLast == last.yourEarlier;
    case Condition::YouThrewRock:
        return last.yourLast == Move::Rock;
    case Condition::YouThrewPaper:
        return last.yourLast == Move::Paper;
    case Condition::YouThrewScissors:
        return last.yourLast == Move::Scissors;
    case Condition::None:
        break;
    }
    return true;
}

Move Action::moveAfter(const LastTwoRounds &last) const
{
    if (!hasSource())
        return static_cast<Move>(kind);
    const std::array sources{last.myLast, last.yourLast, last.myEarlier, last.yourEarlier};
    return stepsAbove(sources.at(static_cast<std::size_t>(source)),
                      static_cast<int>(kind) - static_cast<int>(Kind::SameAs));
}

Move moveAbove(Move move)
{
    return stepsAbove(move, 1);
}

} // namespace jokenpo
