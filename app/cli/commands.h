#pragma once

#include "cli/console.h"
#include "cli/request.h"

namespace jokenpo::cli {

void listBots(const Request &request, Console &console);

/// Both `match` and `tournament`: a match is a tournament of two. Throws JobFailed.
void play(const Request &request, Console &console, Translator &translator);

/// Whether the bot can play a match without forfeiting. Throws JobFailed.
bool checkBot(const Request &request, Console &console);

} // namespace jokenpo::cli
