#include "cli/arguments.h"
#include "cli/command_table.h"
#include "cli/job.h"

using namespace jokenpo;
using namespace jokenpo::cli;
using namespace Qt::StringLiterals;

namespace {

UsageError noSuchCommand(const QString &word)
{
    QStringList names;
    for (const Command &command : allCommands())
        names << QString::fromLatin1(command.name);
    if (word.isEmpty())
        return {Arguments::tr("Name a command: %1.").arg(names.join(", "_L1))};
    return {Arguments::tr("Unknown command '%1'. The commands are: %2.")
                .arg(word, names.join(", "_L1))};
}

int runCommandLine(const Arguments &arguments, Console &console)
{
    arguments.requireWellFormed();
    const Command *command = findCommand(arguments.command());
    if (arguments.isSet("help")) {
        printHelp(command, console);
        return 0;
    }
    if (arguments.isSet("version")) {
        console.print(QStringLiteral("jokenpo-cli " JOKENPO_VERSION));
        return 0;
    }
    if (!command)
        throw noSuchCommand(arguments.command());

    for (const Option &option : allOptions()) {
        if (arguments.isSet(option.name) && !command->options.contains(option.name)) {
            throw UsageError{Arguments::tr("'%1' does not use --%2.")
                                 .arg(arguments.command(), QLatin1StringView(option.name))};
        }
    }
    arguments.requireValidValues();
    return command->run(arguments, console);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Console console;
    console.setLanguage(Arguments(QCoreApplication::arguments()).language());
    try {
        // Parsed again, because Qt words its errors in the language that is set while it parses.
        const int status = runCommandLine(Arguments(QCoreApplication::arguments()), console);
        requireWritten(console);
        return status;
    } catch (const UsageError &error) {
        console.warn("jokenpo-cli: "_L1 + error.message);
        const Command *command = findCommand(Arguments(QCoreApplication::arguments()).command());
        if (command && !command->takesBots())
            console.warn(Arguments::tr("Try 'jokenpo-cli %1 --help'.")
                             .arg(QLatin1StringView(command->name)));
        else
            console.warn(Arguments::tr(
                "Try 'jokenpo-cli --help', or 'jokenpo-cli bots' for the built-in bots."));
        return 2;
    } catch (const Cancelled &) {
        console.warn("jokenpo-cli: "_L1 + Job::tr("Interrupted before the end."));
    } catch (...) {
        console.warn("jokenpo-cli: "_L1 + Error::fromCurrentException().message);
    }
    return 1;
}
