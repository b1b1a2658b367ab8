#include "cli/commands.h"
#include "cli/job.h"
#include "history/history_error.h"

using namespace jokenpo;
using namespace jokenpo::cli;
using namespace Qt::StringLiterals;

namespace {

bool carryOut(const Request &request, Console &console, Translator &translator)
{
    for (const QString &warning : request.warnings)
        console.warn(warning);
    switch (request.command) {
    case Command::Help:
        printHelp(console);
        break;
    case Command::Version:
        console.print(QStringLiteral("jokenpo-cli " JOKENPO_VERSION));
        break;
    case Command::Bots:
        listBots(request, console);
        break;
    case Command::Match:
    case Command::Tournament:
        play(request, console, translator);
        break;
    case Command::Analyze:
        analyze(request, console, translator);
        break;
    case Command::Import:
        importGames(request, console);
        break;
    case Command::Export:
        exportGames(console);
        break;
    case Command::Check:
        return checkBot(request, console);
    }
    return true;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Translator translator;
    translator.install(languageOf(QCoreApplication::arguments()));
    Console console;
    try {
        const bool succeeded =
            carryOut(readRequest(QCoreApplication::arguments()), console, translator);
        requireWritten(console);
        return succeeded ? 0 : 1;
    } catch (const UsageError &error) {
        console.warn("jokenpo-cli: "_L1 + error.message);
        console.warn(QCoreApplication::translate(
            "Job", "Try 'jokenpo-cli --help', or 'jokenpo-cli bots' for the built-in bots."));
        return 2;
    } catch (const JobFailed &error) {
        console.warn("jokenpo-cli: "_L1 + error.message);
        return 1;
    } catch (const HistoryError &error) {
        console.warn("jokenpo-cli: "_L1 + error.message());
        return 1;
    }
}
