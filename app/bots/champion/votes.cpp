#include "bots/champion/votes.h"

namespace jokenpo::champion {
namespace {

/// For each move, the tallies weighted by `worth` of the payoff that it gets against them.
template <typename Worth>
Panel replies(const Wheel &wheel, const Panel &tallies, Worth worth)
{
    Panel scores;
    for (Place answer = 0; answer < wheel.size(); ++answer) {
        for (Place move = 0; move < wheel.size(); ++move)
            addScaled(scores.places[answer], tallies.places[move],
                      worth(wheel.payoff(answer, move)));
    }
    return scores;
}

/// Votes in proportion to the tallies, as if `doubt` more had been spread evenly.
void voteInProportion(const Wheel &wheel, const Panel &tallies, Place turn, float doubt,
                      Panel &votes)
{
    const Row total = tallies.weighedBy(wheel, 0, {1, 1, 1, 1, 1});
    const Row scale = rowOf([&](int seat) { return 1 / (total[seat] + doubt); });
    const float chance = wheel.chance();
    for (Place place = 0; place < wheel.size(); ++place) {
        const Row &tally = tallies.at(wheel, turn, place);
        votes.places[place] =
            rowOf([&](int seat) { return (tally[seat] - chance * total[seat]) * scale[seat]; });
    }
}

/// Votes for the highest score, split among equals. The highest must not be negative.
void voteForHighest(const Wheel &wheel, const Panel &scores, Place turn, Panel &votes)
{
    constexpr float rounding = 1e-4F;
    const Row top = scores.peaks(wheel);
    Panel winners;
    for (Place place = 0; place < wheel.size(); ++place) {
        const Row &score = scores.places[place];
        winners.places[place] =
            rowOf([&](int seat) { return score[seat] + rounding >= top[seat] ? 1.F : 0.F; });
    }
    voteInProportion(wheel, winners, turn, rounding, votes);
}

} // namespace

JOKENPO_VECTORISED void castVotes(const Wheel &wheel, const Panel &opponent, const Panel &own,
                                  Votes &votes)
{
    constexpr Place same = 0;
    constexpr Place counter = 1;
    constexpr float doubt = 1;
    const auto gain = [](int payoff) { return static_cast<float>(payoff); };
    const auto safety = [](int payoff) { return payoff < 0 ? 0.F : 1.F; };

    voteInProportion(wheel, opponent, same, doubt, votes[Bench::Shares]);
    voteForHighest(wheel, opponent, same, votes[Bench::Likeliest]);
    voteForHighest(wheel, own, counter, votes[Bench::MirrorCounter]);
    voteForHighest(wheel, replies(wheel, own, gain), same, votes[Bench::MirrorBestReply]);
    voteForHighest(wheel, replies(wheel, own, safety), same, votes[Bench::MirrorSafest]);
}

} // namespace jokenpo::champion
