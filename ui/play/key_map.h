#pragma once

#include "model/settings/match_config.h"

namespace jokenpo {

struct Throw
{
    Seat seat;
    Move move;
};

/// What is printed on the key for a move: 1 to 5 against a bot, and for two people the keys where a
/// US keyboard has ASDFG and YUIOP. It changes with KeyboardLayout.
QChar keyLabelFor(PlayMode mode, Seat seat, Move move);

/// The throw that a key makes in this match, if any. `key` comes from keyByPosition().
std::optional<Throw> throwFor(const MatchConfig &config, int key);

} // namespace jokenpo
