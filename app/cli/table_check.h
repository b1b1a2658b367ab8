#pragma once

#include "players/player_ref.h"

#include <QCoreApplication>

namespace jokenpo::cli {

class Console;

/// What `check` says of a table bot.
class TableCheck
{
    Q_DECLARE_TR_FUNCTIONS(TableCheck)

public:
    /// Prints what is wrong with the file, or else the chances that it gives. Returns whether the
    /// bot can play `variant`, which by default is its own.
    static bool report(const PlayerRef &bot, std::optional<Variant> variant, Console &console);

private:
    static void printChances(const BotTable &table, Console &console);
};

} // namespace jokenpo::cli
