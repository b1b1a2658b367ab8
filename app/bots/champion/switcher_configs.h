#pragma once

#include "bots/champion/switcher_set.h"

namespace jokenpo::champion {

/// The leagues that fill the switchers' panel, in the order of their seats. The members of a league
/// may be switchers of an earlier one.
const std::vector<SwitcherSet::Config> &switcherConfigs();

} // namespace jokenpo::champion
