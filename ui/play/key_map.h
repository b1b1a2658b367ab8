#pragma once

#include "model/settings/match_config.h"

namespace jokenpo {

struct Throw
{
    Seat seat;
    Move move;
};

/// The key for a move: 1 to 5 against a bot, or ASDFG and YUIOP for two people. The keys are the
/// same in every language.
QChar keyFor(PlayMode mode, Seat seat, Move move);

/// The throw that a Qt::Key makes in this match, if any.
std::optional<Throw> throwFor(const MatchConfig &config, int key);

} // namespace jokenpo
