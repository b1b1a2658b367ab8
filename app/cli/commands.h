#pragma once

#include "cli/arguments.h"
#include "cli/console.h"

namespace jokenpo::cli {

// Each is a Command::run.
int listBots(const Arguments &arguments, Console &console);
int playMatch(const Arguments &arguments, Console &console);
int playTournament(const Arguments &arguments, Console &console);
int checkBots(const Arguments &arguments, Console &console);
int writeKit(const Arguments &arguments, Console &console);
int compareBots(const Arguments &arguments, Console &console);
int analyze(const Arguments &arguments, Console &console);
int importGames(const Arguments &arguments, Console &console);
int exportGames(const Arguments &arguments, Console &console);
int backUpHistory(const Arguments &arguments, Console &console);
int restoreHistory(const Arguments &arguments, Console &console);

/// Reads a file, hands it to `use`, and prints its warnings. An Error from either gets the file's
/// name put before its message.
GameFile readGameFile(const QString &path, const ReadingOptions &options, Console &console,
                      const std::function<void(GameFile &)> &use);

} // namespace jokenpo::cli
