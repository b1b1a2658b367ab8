#include "cli/commands.h"
#include "cli/job.h"
#include "history/game_import.h"
#include "history/history_csv.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

void importGames(const Request &request, Console &console)
{
    // Every file is read before any is stored, so that a refusal imports nothing.
    std::vector<StoredMatch> matches;
    for (const QString &path : request.files) {
        readGameFile(path, request.reading, console, [&](GameFile &file) {
            std::ranges::move(GameImport::matchesIn(file), std::back_inserter(matches));
        });
    }

    HistoryStore store;
    store.onSetAside = [&](const QString &path) {
        console.warn(HistoryError::setAsideMessage(path));
    };
    const HistoryStore::Merged merged = store.merge(matches);
    if (request.format == Format::Table)
        console.print(GameImport::describe(merged));
    else if (request.format == Format::Csv)
        console.print(u"added,already_there\n%1,%2"_s.arg(merged.added).arg(merged.known));
    else
        console.output().write(QJsonDocument(QJsonObject{{u"added"_s, merged.added},
                                                         {u"already_there"_s, merged.known}})
                                   .toJson());
}

void exportGames(Console &console)
{
    HistoryStore store;
    CsvWriter csv(console.output());
    HistoryCsv::write(store, csv);
}

GameFile readGameFile(const QString &path, const ReadingOptions &options, Console &console,
                      const std::function<void(GameFile &)> &check)
{
    try {
        GameFile file = GameFile::read(path, options);
        if (check)
            check(file);
        for (const QString &warning : std::as_const(file.warnings))
            console.warn(path + ": "_L1 + warning);
        return file;
    } catch (const GameFileError &problem) {
        throw JobFailed{path + ": "_L1 + problem.message};
    }
}

} // namespace jokenpo::cli
