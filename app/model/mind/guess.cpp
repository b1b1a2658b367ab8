#include "model/mind/guess.h"

namespace jokenpo {
namespace {

bool givesRealOdds(const Evidence &evidence)
{
    if (const auto *reactions = std::get_if<Reactions>(&evidence))
        return reactions->cue && totalOf(reactions->counts[*reactions->cue]) >= minCountsToTrust;
    if (const auto *frequencies = std::get_if<Frequencies>(&evidence))
        return totalOf(frequencies->counts) >= minCountsToTrust;
    // These two always put everything on one move.
    return !std::holds_alternative<Repetition>(evidence)
           && !std::holds_alternative<Precedent>(evidence);
}

} // namespace

std::optional<Guess> Guess::of(Variant variant, const Explanation &explanation)
{
    const std::optional<Move> move = guessFrom(variant, explanation.forecast);
    if (!move)
        return std::nullopt;

    Guess guess{*move};
    if (!givesRealOdds(explanation.evidence))
        return guess;

    // How far the probability is on the way from chance to certainty. With three moves, the limits
    // below are at 42% and 55%.
    const double probability = explanation.forecast[guess.move];
    const double edge = (probability - chanceLevel(variant)) / (1 - chanceLevel(variant));
    guess.probability = probability;
    if (edge >= 0.325)
        guess.confidence = Confidence::Strong;
    else if (edge >= 0.13)
        guess.confidence = Confidence::Fair;
    return guess;
}

} // namespace jokenpo
