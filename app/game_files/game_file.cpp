#include "game_files/game_file.h"

#include "game_files/labelled_lines.h"
#include "game_files/layout_finder.h"
#include "game_files/row_parser.h"
#include "game_files/text_file.h"

namespace jokenpo {
namespace {

/// The game wrote this file, so it must be readable at any size.
GameFile readExport(TextFile &file, bool hasIds, const ReadingOptions &options,
                    const Progress &progress)
{
    const qint64 gameLimit = hasIds ? std::numeric_limits<qint64>::max() : GameFile::maxGames;
    std::optional<RowParser> parser;
    file.readInParts(
        [&](QByteArrayView part, const Progress &step) {
            if (!parser)
                parser.emplace(GameFile::layoutOf(part, 1, options), 1, options, gameLimit);
            parser->parse(part, step);
        },
        progress.step(0, 0.8));
    return parser ? parser->finish(progress.step(0.8, 1)) : GameFile::parse({}, options);
}

GameFile parseTable(QByteArrayView table, int firstLine, const ReadingOptions &options,
                    const Progress &progress)
{
    RowParser parser(GameFile::layoutOf(table, firstLine, options), firstLine, options,
                     GameFile::maxGames);
    parser.parse(table, progress.step(0, 0.7));
    return parser.finish(progress.step(0.7, 1));
}

} // namespace

GameFile GameFile::read(const QString &path, const ReadingOptions &options,
                        const Progress &progress)
{
    TextFile text(path);
    QByteArray header = text.head().left(text.head().indexOf('\n')).trimmed();
    header.replace(';', ',').replace("\xEF\xBB\xBF", "");
    GameFile file =
        header.startsWith(namedRoundsHeader)
            ? readExport(text, header.split(',').contains("match_id"), options, progress)
            : parse(text.readAll(progress.step(0, 0.1)), options, progress.step(0.1, 1));
    if (!text.encodingNote().isEmpty())
        file.warnings.prepend(text.encodingNote());
    return file;
}

GameFile GameFile::parse(QByteArrayView utf8, const ReadingOptions &options,
                         const Progress &progress)
{
    if (!hasLabelledLines(utf8, options.words))
        return parseTable(utf8, 1, options, progress);
    return parseTable(tableOfLabelledLines(utf8, options.words, progress.step(0, 0.7)), 0, options,
                      progress.step(0.7, 1));
}

TableLayout GameFile::layoutOf(QByteArrayView table, int firstLine, const ReadingOptions &options)
{
    TableLayout layout = findLayout(table, firstLine, options.words, options.columns);
    if (options.swapsSides)
        layout.swapSides();
    return layout;
}

void GameFile::requireGames() const
{
    if (games.empty())
        throw Error{RowParser::tr("The file has no round with both moves.")};
}

} // namespace jokenpo
