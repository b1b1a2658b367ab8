#include "cli/commands.h"
#include "history/backup.h"
#include "history/game_import.h"
#include "history/history_csv.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

namespace {

QString onlyFile(const Arguments &arguments)
{
    if (arguments.operands().size() != 1)
        throw UsageError{Arguments::tr("'%1' takes one file.").arg(arguments.command())};
    return arguments.operands().front();
}

} // namespace

int importGames(const Arguments &arguments, Console &console)
{
    if (arguments.operands().isEmpty())
        throw UsageError{Arguments::tr("'import' takes one game file or more.")};
    const ReadingOptions options = arguments.readingOptions();

    // Every file is read before any is stored, so that a refusal imports nothing.
    std::vector<std::vector<StoredMatch>> files;
    for (const QString &path : arguments.operands()) {
        readGameFile(path, options, console,
                     [&](GameFile &file) { files.push_back(GameImport::matchesIn(file)); });
    }

    HistoryStore store;
    store.setAsideWhenDamaged(
        [&](const QString &path) { console.warn(HistoryError::setAsideMessage(path)); });
    const HistoryStore::Merged merged = store.mergeAll(files);
    if (arguments.format() == Format::Table)
        console.print(GameImport::describe(merged));
    else if (arguments.format() == Format::Csv)
        console.print(u"added,already_there\n%1,%2"_s.arg(merged.added).arg(merged.known));
    else
        console.output().write(QJsonDocument(QJsonObject{{u"added"_s, merged.added},
                                                         {u"already_there"_s, merged.known}})
                                   .toJson());
    return 0;
}

int exportGames(const Arguments &arguments, Console &console)
{
    if (!arguments.operands().isEmpty())
        throw UsageError{Arguments::tr(
            "'export' prints CSV and takes no arguments: jokenpo-cli export > history.csv")};

    HistoryStore store;
    CsvWriter csv(console.output());
    for (const QString &damaged : HistoryCsv::write(store, csv))
        console.warn(damaged);
    return 0;
}

int backUpHistory(const Arguments &arguments, Console &console)
{
    console.print(Backup::save(HistoryStore::defaultPath(), onlyFile(arguments)));
    return 0;
}

int restoreHistory(const Arguments &arguments, Console &console)
{
    console.print(Backup::restore(HistoryStore::defaultPath(), onlyFile(arguments)));
    return 0;
}

GameFile readGameFile(const QString &path, const ReadingOptions &options, Console &console,
                      const std::function<void(GameFile &)> &use)
{
    try {
        GameFile file = GameFile::read(path, options);
        use(file);
        for (const QString &warning : std::as_const(file.warnings))
            console.warn(path + ": "_L1 + warning);
        for (const Doubt &doubt : file.doubts)
            console.warn(path + ": "_L1 + doubt.text + u' ' + doubt.advice);
        return file;
    } catch (const ReadingError &error) {
        throw Error{(path + ": "_L1 + error.message + u' ' + error.advice).trimmed()};
    } catch (const Error &error) {
        throw Error{path + ": "_L1 + error.message};
    }
}

} // namespace jokenpo::cli
