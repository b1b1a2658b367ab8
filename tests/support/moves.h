#pragma once

#include "core/bot.h"

#include <QString>

namespace jokenpo::test {

/// Reads R, P, S, L and K (Spock).
std::vector<Move> moves(QStringView letters);

/// A match in which the seats played these letters.
Match played(const MatchRules &rules, QStringView one, QStringView two);

/// Feeds a bot finished rounds.
void observe(Bot &bot, QStringView own, QStringView opponent);

/// A move that beats `move`.
Move counterTo(Variant variant, Move move);

} // namespace jokenpo::test
