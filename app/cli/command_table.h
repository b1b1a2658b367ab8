#pragma once

#include <QStringList>

#include <span>

namespace jokenpo::cli {

class Arguments;
class Console;

// Operands, values, descriptions and examples are English source text, which the help translates.

struct Option
{
    const char *name;
    const char *value; ///< What the help shows for its value; null if it takes none.
    const char *description;
};

struct Command
{
    const char *name;
    const char *operands;
    const char *description;
    QByteArrayList options;  ///< Those that it uses. Any other is a usage error.
    QByteArrayList examples; ///< What follows the command's name.

    /// Returns the exit status, or throws UsageError or Error.
    int (*run)(const Arguments &, Console &);

    [[nodiscard]] bool takesBots() const { return QByteArray(operands).contains("BOT"); }
};

std::span<const Option> allOptions();
std::span<const Command> allCommands();

/// Null if there is no such command.
const Command *findCommand(const QString &name);

/// Prints --help for `only` that command or, if it is null, for all.
void printHelp(const Command *only, Console &console);

} // namespace jokenpo::cli
