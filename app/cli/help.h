#pragma once

#include "cli/command_table.h"

#include <QCoreApplication>

namespace jokenpo::cli {

/// Prints --help from the table of commands.
class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void printOverview(Console &console);
    static void print(const Command &command, Console &console);

private:
    static void printDetails(std::span<const Command> commands, Console &console);
};

} // namespace jokenpo::cli
