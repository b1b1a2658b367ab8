#pragma once

#include "training/benchmark.h"

namespace jokenpo::training {

/// The kinds of sparring partner, which is a randomly generated opponent for training. Partners
/// share no code with the Champion's experts and draw their own settings, so that few of them
/// behave exactly as an expert assumes.
enum class Style : std::uint8_t {
    Random,   ///< Plays uniformly at random.
    Habit,    ///< Follows a table or a loop, with noise, and may change it.
    Learner,  ///< Plays to beat one predictor, or a sum of several.
    Switcher, ///< Follows whichever of many predictors has lately done best.
    Layered,  ///< Switches between several such switchers.
};

inline constexpr std::array<Style, 5> allStyles{Style::Random, Style::Habit, Style::Learner,
                                                Style::Switcher, Style::Layered};

/// The style's name in the output of jokenpo-train.
const char *styleId(Style style);

/// Supplies a partner with newly drawn settings for each match.
OpponentMaker partnersOf(Style style, Variant variant);

} // namespace jokenpo::training
