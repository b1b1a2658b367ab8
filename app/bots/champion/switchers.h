#pragma once

#include "bots/champion/league.h"

namespace jokenpo::champion {

/// The leagues that fill the switchers' panel, in the order of their seats. The members of a league
/// may be switchers of an earlier one.
const std::vector<League::Rules> &switcherLeagues();

} // namespace jokenpo::champion
