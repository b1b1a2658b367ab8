#include "game_files/file_preview.h"

#include "game_files/json_rows.h"
#include "game_files/layout_finder.h"
#include "game_files/text_file.h"

#include <QFileInfo>

namespace jokenpo {
namespace {

/// More than the sample from which the layout is found.
constexpr int previewLines = 4000;

void readRows(FilePreview &preview, const FileTable &table)
{
    constexpr qsizetype maxCellLength = 60;
    const FileLayout &layout = preview.layout;
    const MoveWords names;
    preview.width = static_cast<int>(layout.headings.size());
    CsvReader reader(table.csv, layout.dialect, table.firstLine);
    for (CsvRow row; preview.rows.size() < FilePreview::maxRows && reader.next(row);) {
        if (row.line < layout.firstLine)
            continue;
        QStringList cells;
        for (int column = 0; column < row.size(); ++column)
            cells << row.text(column).left(maxCellLength).simplified();
        preview.rows.emplace_back(row.line, cells);
        preview.width = std::max(preview.width, row.size());
        for (const Role role : moveRoles.values) {
            const int column = layout.columns[role];
            const MoveCell meaning = layout.words.read(row.cell(column));
            // Words with no meaning yet are listed by the error that they cause, if they cause one.
            if (names.read(row.cell(column)).isUnknown && !meaning.isUnknown)
                preview.codes << folded(cells.value(column));
        }
    }
    preview.codes.removeDuplicates();
    preview.codes.sort();
}

} // namespace

FilePreview FilePreview::of(const QString &path, const ReadingOptions &options)
{
    // A pipe can be read only once, and that is left for the whole reading.
    if (const QFileInfo file(path); file.exists() && !file.isFile() && !file.isDir())
        return {};
    TextFile file(path, options.encoding);
    const bool needsAll = mayBeJson(file.head()) && file.size() <= maxJsonBytes;
    const QByteArray text =
        needsAll ? file.readAll() : firstLines(file.readStart(), previewLines).toByteArray();
    const FileTable table = GameFile::tableOf(text, options.words);

    FilePreview preview{findLayout(table, options)};
    readRows(preview, table);
    try {
        preview.start = GameFile::parse(text, options);
    } catch (const ReadingError &error) {
        preview.problem = Error{error.message};
        preview.codes << error.unknownWords;
    } catch (const Error &error) {
        preview.problem = error;
    }
    return preview;
}

} // namespace jokenpo
