#pragma once

#include "game_files/game_file.h"
#include "text/language.h"
#include "tournament/plan.h"

namespace jokenpo::cli {

enum class Command : std::uint8_t {
    Help,
    Version,
    Bots,
    Match,
    Tournament,
    Check,
    Analyze,
    Import,
    Export
};
enum class Format : std::uint8_t { Table, Csv, Json };

/// A valid command line.
struct Request
{
    Command command = Command::Help;
    Format format = Format::Table;
    Plan plan;
    int jobs = 0;
    QStringList files;
    ReadingOptions reading;
    const BotInfo *forecaster = nullptr;
    QStringList warnings;
};

/// A command line that makes no sense; the exit status is 2.
struct UsageError
{
    QString message;
};

/// The language that the arguments ask for, or else the system's.
Language languageOf(const QStringList &arguments);

/// Throws UsageError.
Request readRequest(const QStringList &arguments);

} // namespace jokenpo::cli
