#include "game_files/text_file.h"

#include "game_files/game_file_error.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QStringDecoder>

namespace jokenpo {
namespace {

constexpr qsizetype headSize = 4096;

/// UTF-16 with no byte order mark shows itself by the zero beside each ASCII character.
std::optional<QStringConverter::Encoding> encodingOf(QByteArrayView head)
{
    if (const auto marked = QStringConverter::encodingForData(head))
        return marked;
    std::array<qsizetype, 2> zeros{};
    for (qsizetype index = 0; index < head.size(); ++index)
        zeros[index % 2] += head[index] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) <= head.size() / 4)
        return std::nullopt;
    return zeros[0] < zeros[1] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QStringDecoder legacyDecoder()
{
    // Qt has it only where it was built with ICU. Latin-1 differs in punctuation alone.
    QStringDecoder windows("windows-1252");
    return windows.isValid() ? std::move(windows) : QStringDecoder(QStringConverter::Latin1);
}

void requireText(QByteArrayView head)
{
    if (head.startsWith("PK\x03\x04") || head.startsWith("\xD0\xCF\x11\xE0"))
        throw GameFileError{TextFile::tr(
            "This is a workbook or an archive. Save the sheet as CSV, and use that file.")};
    if (head.contains('\0') && !encodingOf(head))
        throw GameFileError{
            TextFile::tr("This is not a text file. A game file is CSV, or text like it.")};
}

} // namespace

QByteArray TextFile::read(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw GameFileError{tr("There is no such file.")};
    if (info.isDir())
        throw GameFileError{tr("This is a folder. Choose a file in it.")};
    const GameFileError tooLarge{
        tr("The file is larger than %1, the most that can be read. Split it.")
            .arg(QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeSIFormat))};
    if (info.size() > maxBytes)
        throw GameFileError(tooLarge);

    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // A pipe has no size to go by.
        constexpr qint64 chunk = 1 << 20;
        requireText(file.peek(headSize));
        bytes.reserve(info.size());
        for (QByteArray more; !(more = file.read(chunk)).isEmpty() && bytes.size() <= maxBytes;)
            bytes += more;
    }
    if (file.error() != QFileDevice::NoError)
        throw GameFileError{tr("The file cannot be read: %1").arg(file.errorString())};
    if (bytes.size() > maxBytes)
        throw GameFileError(tooLarge);
    return toUtf8(std::move(bytes));
}

QByteArray TextFile::toUtf8(QByteArray bytes)
{
    const QByteArray head = bytes.left(headSize);
    requireText(head);
    if (std::max(bytes.count('\n'), bytes.count('\r')) > maxLines) {
        throw GameFileError{
            tr("The file has more than %L1 lines, the most that can be read. Split it.")
                .arg(maxLines)};
    }

    const auto encoding = encodingOf(head).value_or(QStringConverter::Utf8);
    if (encoding != QStringConverter::Utf8)
        bytes = QString(QStringDecoder(encoding).decode(bytes)).toUtf8();
    else if (bytes.startsWith("\xEF\xBB\xBF"))
        bytes.remove(0, 3);
    if (!bytes.isValidUtf8())
        bytes = QString(legacyDecoder().decode(bytes)).toUtf8();
    return bytes;
}

} // namespace jokenpo
