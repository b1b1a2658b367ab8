#pragma once

#include "players/player_ref.h"

namespace jokenpo {

// Tells apart bots and students that have the same name.

/// The bot's dataName(), with its folder before it if one of `others` has the same file name.
QString fileNameAmong(const PlayerRef &bot, const QList<PlayerRef> &others);

/// The bot's displayName(), with as much of its path as tells it from `others`.
QString displayNameAmong(const PlayerRef &bot, const QList<PlayerRef> &others);

/// A student's entry. If it has no id, it gets that of the student among `entered` whom its name
/// stands for, alone or as "NAME (ID)". Throws Error if the name fits several students.
PlayerRef identifiedAmong(const PlayerRef &entry, const QList<PlayerRef> &entered);

/// The same bots. A student who has a namesake among them is called "NAME (ID)", and any other
/// "NAME".
QList<PlayerRef> withNamesakesToldApart(QList<PlayerRef> bots);

} // namespace jokenpo
