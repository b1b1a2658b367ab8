#include "challenges/challenge.h"

#include <algorithm>

namespace jokenpo {
namespace {

constexpr MatchRules roundsOf(int count)
{
    return {Variant::Classic, Length::Rounds, count};
}

constexpr int anyNumber = StarLimits::none;
constexpr StarLimits byPar{anyNumber, 250, 150};

// The stars that open them. Those of the lesson, and the first of each kind, are always open.
constexpr int secondChapter = 4;
constexpr int thirdChapter = 10;
constexpr int lastChallenge = 16;

// clang-format off
constexpr std::array<Challenge, 13> catalogue{{
    {ChallengeId::Favourite, "favourite", Goal::CallTable, {}, {anyNumber, 30, 18}, 0, 1},
    {ChallengeId::OneRule, "one-rule", Goal::CallRule, {}, {anyNumber, 320, 200}, 0, 1},
    {ChallengeId::Loop, "loop", Goal::CallTable, {}, {anyNumber, 40, 24}, 0, 1},
    {ChallengeId::Bait, "bait", Goal::WinNineInTen, roundsOf(60), {60, 40, 25}, 0, 2},
    {ChallengeId::Echo, "echo", Goal::CallTable, {}, {anyNumber, 50, 30}, 0, 2},
    {ChallengeId::Moody, "moody", Goal::CallRule, {}, byPar, secondChapter, 2},
    {ChallengeId::Counter, "counter", Goal::WinWithTable, roundsOf(300), {anyNumber, 3, 1}, secondChapter},
    {ChallengeId::Trigger, "trigger", Goal::CallRule, {}, byPar, secondChapter, 2},
    {ChallengeId::OpenBook, "open-book", Goal::WinNineInTen, roundsOf(60), {60, 45, 30}, secondChapter},
    {ChallengeId::LongMemory, "long-memory", Goal::CallRule, {}, byPar, thirdChapter, 2},
    {ChallengeId::Specialist, "specialist", Goal::WinWithTable, roundsOf(300), {anyNumber, 3, 1}, thirdChapter},
    {ChallengeId::Final, "final", Goal::CallRule, {}, {275, 200, 150}, lastChallenge, 2},
    {ChallengeId::Daily, "daily", Goal::CallRule, {}, byPar, 0, 2},
}};
// clang-format on

} // namespace

int StarLimits::starsFor(int figure) const
{
    return static_cast<int>(
        std::ranges::count_if(*this, [figure](int limit) { return figure <= limit; }));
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
