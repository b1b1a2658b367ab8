#include "game_files/game_file.h"

#include "game_files/json_rows.h"
#include "game_files/row_parser.h"
#include "game_files/text_file.h"
#include "text/player_name.h"

namespace jokenpo {
namespace {

/// The game wrote this file, so it must be readable at any size.
GameFile readExport(TextFile &file, bool hasIds, const ReadingOptions &options,
                    const Progress &progress)
{
    const qint64 maxGames = hasIds ? std::numeric_limits<qint64>::max() : GameFile::maxGames;
    std::optional<RowParser> parser;
    file.readInParts(
        [&](QByteArrayView part, const Progress &step) {
            if (!parser)
                parser.emplace(FileTable{part.toByteArray()}, options, maxGames);
            parser->parse(part, step);
        },
        progress.step(0, 0.8));
    return parser ? parser->finish(progress.step(0.8, 1)) : GameFile::parse({}, options);
}

void requireDecodedNames(const GameFile &file)
{
    for (const LoggedGame &game : file.games) {
        for (const QString &name : game.names.values) {
            if (name.contains(QChar::ReplacementCharacter)) {
                throw ReadingError{
                    {RowParser::tr("Line %L1: the name '%2' cannot be read in this encoding.")
                         .arg(game.line)
                         .arg(tidyName(name))}};
            }
        }
    }
}

} // namespace

GameFile GameFile::read(const QString &path, const ReadingOptions &options,
                        const Progress &progress)
{
    TextFile text(path, options.encoding);
    QByteArray header = text.head().left(text.head().indexOf('\n')).trimmed();
    header.replace(';', ',');
    try {
        GameFile file =
            header.startsWith(namedRoundsHeader)
                ? readExport(text, header.split(',').contains("match_id"), options, progress)
                : parse(text.readAll(progress.step(0, 0.1)), options, progress.step(0.1, 1));
        if (!text.hasUndecodedBytes())
            return file;
        requireDecodedNames(file);
        if (!file.undecodedLabel.isEmpty())
            file.doubts.push_back({RowParser::tr("'%1' cannot be read in this encoding.")
                                       .arg(tidyName(file.undecodedLabel)),
                                   TextFile::encodingAdvice()});
        return file;
    } catch (ReadingError &error) {
        if (text.hasUndecodedBytes() && error.message.contains(QChar::ReplacementCharacter))
            error.advice = TextFile::encodingAdvice();
        throw;
    }
}

GameFile GameFile::parse(const QByteArray &utf8, const ReadingOptions &options,
                         const Progress &progress)
{
    const FileTable table = tableOf(utf8, options.words, progress.step(0, 0.2));
    RowParser parser(table, options, maxGames);
    parser.parse(table.csv, progress.step(0.2, 0.8));
    return parser.finish(progress.step(0.8, 1));
}

FileTable GameFile::tableOf(const QByteArray &utf8, const MoveWords &words,
                            const Progress &progress)
{
    if (const std::optional<QByteArray> table = tableOfJson(utf8))
        return {*table, 0};
    return hasLabelledLines(utf8, words) ? tableOfLabelledLines(utf8, words, progress)
                                         : FileTable{utf8};
}

void GameFile::requireGames() const
{
    if (games.empty())
        throw Error{RowParser::tr("The file has no round with both moves.")};
}

} // namespace jokenpo
