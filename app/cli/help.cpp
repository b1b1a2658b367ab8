#include "cli/help.h"

#include "cli/console.h"

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

namespace {

QString synopsisOf(const Command &command)
{
    return QString(QLatin1StringView(command.name) + u' ' + helpText(command.operands)).trimmed();
}

} // namespace

void Help::printOverview(Console &console)
{
    console.print(tr("Usage: jokenpo-cli %1 [OPTIONS]").arg(tr("COMMAND")));
    console.print(u'\n' + tr("Commands:"));
    QList<QStringList> rows;
    for (const Command &command : allCommands())
        rows << QStringList{"  "_L1 + synopsisOf(command), helpText(command.description)};
    console.printTable(rows, {0, 1});
    console.print(u'\n'
                  + tr("'jokenpo-cli COMMAND --help' lists only the options of that command."));
    printDetails(allCommands(), console);
}

void Help::print(const Command &command, Console &console)
{
    console.print(tr("Usage: jokenpo-cli %1 [OPTIONS]").arg(synopsisOf(command)));
    console.print(u'\n' + helpText(command.description) + u'.');
    printDetails({&command, 1}, console);
}

void Help::printDetails(std::span<const Command> commands, Console &console)
{
    const auto isUsed = [&](const char *option) {
        return std::ranges::any_of(
            commands, [&](const Command &command) { return command.options.contains(option); });
    };
    if (std::ranges::any_of(commands, &Command::takesBots)) {
        console.print(u'\n'
                      + tr("A bot is a built-in id, a .jokenpo table, a source file in Python, "
                           "JavaScript, C,\n"
                           "C++ or Java, a JanKenPon .jar, a program, or exec:COMMAND.\n"
                           "Programs run isolated from your files and the network."));
    }

    QList<QStringList> rows;
    for (const Option &option : allOptions()) {
        if (isUsed(option.name))
            rows << QStringList{
                u"  --%1 %2"_s.arg(QLatin1StringView(option.name), helpText(option.value)),
                helpText(option.description)};
    }
    rows << QStringList{u"  -h, --help"_s, tr("Show this help")}
         << QStringList{u"  -v, --version"_s, tr("Show the version")};
    console.print(u'\n' + tr("Options:"));
    console.printTable(rows, {0, 1});

    console.print(u'\n' + tr("Examples:"));
    for (const Command &command : commands) {
        for (const QByteArray &example : command.examples)
            console.print(u"  jokenpo-cli %1 %2"_s.arg(QLatin1StringView(command.name),
                                                       helpText(example.constData())));
    }
    console.print(u'\n'
                  + tr("The exit status is 0 if the job ran, 1 if it failed, and 2 for a wrong "
                       "command line."));
}

} // namespace jokenpo::cli
