#pragma once

#include "bots/table/bot_table.h"

#include <QJsonObject>

#include <optional>

// The table that a player fills in on a phone. Each cell is on or off, and the bot draws among
// those of a row that are on. resources/room/state.js gives the fields.

namespace jokenpo {

/// The tables to choose from, in the current language, and the player's own if there is one.
QJsonObject builderToJson(Variant variant, const std::optional<BotTable> &own);

/// Empty unless it is a whole table for a cue on offer, with a cell on in every row.
std::optional<BotTable> tableFromJson(Variant variant, const QJsonObject &json);

} // namespace jokenpo
