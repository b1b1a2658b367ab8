#include "cli/command_table.h"
#include "cli/console.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

namespace {

class Help
{
    Q_DECLARE_TR_FUNCTIONS(Help)
};

QString synopsisOf(const Command &command)
{
    return QString(QLatin1StringView(command.name) + u' ' + Help::tr(command.operands)).trimmed();
}

void printCommands(Console &console)
{
    console.print(Help::tr("Usage: jokenpo-cli %1 [OPTIONS]").arg(Help::tr("COMMAND")));
    console.print(u'\n' + Help::tr("Commands:"));
    QList<QStringList> rows;
    for (const Command &command : allCommands())
        rows << QStringList{"  "_L1 + synopsisOf(command), Help::tr(command.description)};
    console.printTable(rows, {0, 1});
    console.print(
        u'\n' + Help::tr("'jokenpo-cli COMMAND --help' lists only the options of that command."));
}

} // namespace

void printHelp(const Command *only, Console &console)
{
    if (only) {
        console.print(Help::tr("Usage: jokenpo-cli %1 [OPTIONS]").arg(synopsisOf(*only)));
        console.print(u'\n' + Help::tr(only->description) + u'.');
    } else {
        printCommands(console);
    }

    const std::span<const Command> commands = only ? std::span(only, 1) : allCommands();
    const auto isUsed = [&](const char *option) {
        return std::ranges::any_of(
            commands, [&](const Command &command) { return command.options.contains(option); });
    };
    if (std::ranges::any_of(commands, &Command::takesBots)) {
        console.print(
            u'\n'
            + Help::tr("A bot is a built-in id, a .jokenpo table, a source file in Python, "
                       "JavaScript, C,\n"
                       "C++ or Java, a JanKenPon .jar, a program, or exec:COMMAND.\n"
                       "Programs run isolated from your files and the network."));
    }

    QList<QStringList> rows;
    for (const Option &option : allOptions()) {
        if (isUsed(option.name))
            rows << QStringList{
                u"  --%1 %2"_s.arg(QLatin1StringView(option.name), Help::tr(option.value)),
                Help::tr(option.description)};
    }
    rows << QStringList{u"  -h, --help"_s, Help::tr("Show this help")}
         << QStringList{u"  -v, --version"_s, Help::tr("Show the version")};
    console.print(u'\n' + Help::tr("Options:"));
    console.printTable(rows, {0, 1});

    console.print(u'\n' + Help::tr("Examples:"));
    for (const Command &command : commands) {
        for (const QByteArray &example : command.examples)
            console.print(u"  jokenpo-cli %1 %2"_s.arg(QLatin1StringView(command.name),
                                                       Help::tr(example.constData())));
    }
    console.print(
        u'\n'
        + Help::tr("The exit status is 0 if the job ran, 1 if it failed, and 2 for a wrong "
                   "command line."));
}

} // namespace jokenpo::cli
