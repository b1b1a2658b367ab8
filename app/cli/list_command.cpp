#include "cli/commands.h"
#include "game_files/csv_writer.h"
#include "text/words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

int listBots(const Arguments &arguments, Console &console)
{
    if (!arguments.operands().isEmpty())
        throw UsageError{Arguments::tr("'bots' takes no arguments.")};

    const auto wordsOf = [&](const Translatable &text) {
        return arguments.format() == Format::Table ? Words::translated(text)
                                                   : QString::fromUtf8(text.source);
    };
    QList<QStringList> rows;
    for (const BotInfo &bot : builtInBots())
        rows << QStringList{QString::fromUtf8(bot.id), wordsOf(bot.name), wordsOf(bot.description)};

    if (arguments.format() == Format::Table) {
        console.printTable(rows, {0, 1, 2});
    } else if (arguments.format() == Format::Csv) {
        CsvWriter csv(console.output());
        csv.word("id,name,description").endRow();
        for (const QStringList &row : std::as_const(rows))
            csv.text(row[0]).text(row[1]).text(row[2]).endRow();
    } else {
        QJsonArray bots;
        for (const QStringList &row : std::as_const(rows))
            bots << QJsonObject{{u"id"_s, row[0]}, {u"name"_s, row[1]}, {u"description"_s, row[2]}};
        console.output().write(QJsonDocument(bots).toJson());
    }
    return 0;
}

} // namespace jokenpo::cli
