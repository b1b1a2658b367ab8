#pragma once

#include "cli/console.h"
#include "cli/request.h"

namespace jokenpo::cli {

void printHelp(Console &console);
void listBots(const Request &request, Console &console);

/// Both `match` and `tournament`: a match is a tournament of two. Throws JobFailed.
void play(const Request &request, Console &console, Translator &translator);

/// Whether the bot can play a match without forfeiting. Throws JobFailed.
bool checkBot(const Request &request, Console &console);

/// Reports the habits of a game file's player, and how well a bot forecasts them. Throws JobFailed.
void analyze(const Request &request, Console &console, Translator &translator);

/// Both throw JobFailed or HistoryError.
void importGames(const Request &request, Console &console);
void exportGames(Console &console);

/// Reads a file, lets `check` look at it, and passes on any warnings. Throws JobFailed.
GameFile readGameFile(const QString &path, const ReadingOptions &options, Console &console,
                      const std::function<void(GameFile &)> &check = {});

} // namespace jokenpo::cli
