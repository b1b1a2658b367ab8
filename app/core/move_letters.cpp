#include "core/move_letters.h"

#include <algorithm>

namespace jokenpo {

namespace {

constexpr std::string_view moveLetters = "RPSLK";

} // namespace

std::string lettersOf(const PerSeat<Move> &moves)
{
    return {moveLetters[static_cast<std::size_t>(moves[Seat::One])],
            moveLetters[static_cast<std::size_t>(moves[Seat::Two])]};
}

std::string lettersOf(std::span<const Round> rounds)
{
    std::string letters;
    for (const Round &round : rounds)
        letters += lettersOf(round.moves);
    return letters;
}

bool playLetters(std::string_view letters, Match &match)
{
    const std::string_view legal = moveLetters.substr(0, movesOf(match.rules().variant).size());
    for (; letters.size() >= 2; letters.remove_prefix(2)) {
        const std::size_t one = legal.find(letters[0]);
        const std::size_t two = legal.find(letters[1]);
        if (match.isOver() || std::max(one, two) >= legal.size())
            return false;
        match.play(allMoves[one], allMoves[two]);
    }
    return letters.empty();
}

} // namespace jokenpo
