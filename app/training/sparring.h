#pragma once

#include "training/opponent.h"

namespace jokenpo::training {

/// Kinds of practice opponent. They share no code with the Champion's experts, and each one draws
/// its own settings, so that few of them are just what an expert expects.
enum class Style : std::uint8_t {
    Dice,     ///< Fair dice.
    Habit,    ///< Follows a table or a loop, with noise, and may change it.
    Learner,  ///< Answers one predictor, or a sum of several.
    Switcher, ///< Follows whichever of many predictors has lately done best.
    Layered,  ///< Switches between several such switchers.
};

inline constexpr std::array allStyles{Style::Dice, Style::Habit, Style::Learner, Style::Switcher,
                                      Style::Layered};

const char *styleId(Style style);

/// The seed fixes the partner's settings.
std::unique_ptr<Bot> makePartner(Style style, Variant variant, Seed seed);

/// A partner with other settings for each match.
Entrant partnersOf(Style style, Variant variant);

} // namespace jokenpo::training
