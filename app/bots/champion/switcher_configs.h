#pragma once

#include "bots/champion/switcher_set.h"

namespace jokenpo::champion {

/// The sets that make up the Switchers family, in the order of their experts. A set may use the
/// switchers of an earlier set as its strategies.
const std::vector<SwitcherSet::Config> &switcherConfigs();

} // namespace jokenpo::champion
