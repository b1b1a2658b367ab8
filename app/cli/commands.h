#pragma once

#include "cli/console.h"
#include "cli/request.h"

namespace jokenpo::cli {

void listBots(const Request &request, Console &console);

/// Both `match` and `tournament`: a match is a tournament of two. Throws JobFailed.
void play(const Request &request, Console &console, Translator &translator);

/// Whether the bot can play a match without forfeiting. Throws JobFailed.
bool checkBot(const Request &request, Console &console);

/// Reports how well a bot forecasts the player of a game file. Throws JobFailed.
void analyze(const Request &request, Console &console);

/// Reads the request's file, and passes on any warnings. Throws JobFailed.
GameFile readGameFile(const Request &request, Console &console);

} // namespace jokenpo::cli
