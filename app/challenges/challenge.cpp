#include "challenges/challenge.h"

#include <algorithm>
#include <limits>

namespace jokenpo {
namespace {

constexpr MatchRules roundsOf(int count, Variant variant = Variant::Classic)
{
    return {variant, Length::Rounds, count};
}

constexpr int anyNumber = std::numeric_limits<int>::max();

// The stars that open them.
constexpr int secondChapter = 4;
constexpr int thirdChapter = 10;
constexpr int lastChallenge = 16;

// clang-format off
constexpr std::array<Challenge, 13> catalogue{{
    {ChallengeId::Favourite, "favourite", Goal::WinNineInTen, roundsOf(60), {60, 35, 22}},
    {ChallengeId::Loop, "loop", Goal::WinNineInTen, roundsOf(60), {60, 40, 25}},
    {ChallengeId::Echo, "echo", Goal::WinNineInTen, roundsOf(60), {60, 40, 25}},
    {ChallengeId::SoreLoser, "sore-loser", Goal::WinNineInTen, roundsOf(60), {60, 40, 25}},
    {ChallengeId::Bait, "bait", Goal::WinNineInTen, roundsOf(60), {60, 40, 25}, secondChapter},
    {ChallengeId::OpenBook, "open-book", Goal::WinNineInTen, roundsOf(60), {60, 45, 30}, secondChapter},
    // Dice win two rounds in five here, and would pass too often in 60.
    {ChallengeId::FiveHands, "five-hands", Goal::WinNineInTen, roundsOf(45, Variant::Spock), {45, 36, 28}, secondChapter},
    // Dice stay within 21 reads 92% of the time, but within 20 only 87%.
    {ChallengeId::BeADie, "be-a-die", Goal::StayUnread, roundsOf(50), {21, 18, 15}, secondChapter},
    {ChallengeId::Counter, "counter", Goal::WinWithTable, roundsOf(300), {anyNumber, 3, 1}, thirdChapter},
    {ChallengeId::Specialist, "specialist", Goal::WinWithTable, roundsOf(300), {anyNumber, 3, 1}, thirdChapter},
    {ChallengeId::Unreadable, "unreadable", Goal::HoldWithTable, roundsOf(1000), {anyNumber, 3, 1}, thirdChapter},
    // Nobody can expect to win more than half the time, so a close defeat passes too.
    {ChallengeId::Final, "final", Goal::ReachFifteen, {Variant::Classic, Length::BestOf, 29}, {7, 3, 0}, lastChallenge},
    {ChallengeId::Daily, "daily", Goal::WinNineInTen, roundsOf(60), {60, 40, 25}},
}};
// clang-format on

} // namespace

int Challenge::starsFor(int figure, int hints) const
{
    const auto earned = static_cast<int>(
        std::ranges::count_if(limits, [figure](int limit) { return figure <= limit; }));
    return earned == 0 ? 0 : std::max(1, earned - hints);
}

const Challenge &challengeOf(ChallengeId id)
{
    return catalogue.at(static_cast<std::size_t>(id));
}

std::span<const Challenge> twelveChallenges()
{
    return std::span(catalogue).first(static_cast<std::size_t>(ChallengeId::Daily));
}

const Challenge *findChallenge(std::string_view key)
{
    const std::span<const Challenge> all = catalogue;
    const auto found = std::ranges::find(all, key, &Challenge::key);
    return found == all.end() ? nullptr : &*found;
}

} // namespace jokenpo
