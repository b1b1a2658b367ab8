#include "game_files/text_file.h"

#include "text/error.h"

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

qint64 firstLineThatIsNotUtf8(QByteArrayView bytes)
{
    qint64 line = 1;
    for (qsizetype end = bytes.indexOf('\n'); end >= 0 && bytes.first(end).isValidUtf8();
         end = bytes.indexOf('\n')) {
        bytes = bytes.sliced(end + 1);
        ++line;
    }
    return line;
}

void requireText(QByteArrayView head)
{
    if (head.startsWith("PK\x03\x04") || head.startsWith("\xD0\xCF\x11\xE0"))
        throw Error{TextFile::tr(
            "This is a workbook or an archive. Save the sheet as CSV, and use that file.")};
    if (head.contains('\0') && !encodingOf(head))
        throw Error{TextFile::tr("This is not a text file. A game file is CSV, or text like it.")};
}

/// Where the last complete row ends, or 0 if none is complete. A line break inside quotes does not
/// end a row, unless the quote is never closed.
qsizetype endOfLastRow(const QByteArray &text)
{
    const qsizetype end = text.lastIndexOf('\n') + 1;
    if (QByteArrayView(text).first(end).count('"') % 2 == 0)
        return end;
    const qsizetype endBeforeQuote = text.lastIndexOf('\n', text.lastIndexOf('"', end - 1)) + 1;
    const bool isOutsideQuotes = QByteArrayView(text).first(endBeforeQuote).count('"') % 2 == 0;
    return endBeforeQuote > 0 && isOutsideQuotes ? endBeforeQuote : end;
}

} // namespace

TextFile::TextFile(const QString &path)
    : m_file(path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error{tr("There is no such file.")};
    if (info.isDir())
        throw Error{tr("This is a folder. Choose a file in it.")};
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error{tr("The file cannot be read: %1").arg(m_file.errorString())};
    m_head = m_file.peek(headSize);
    requireText(m_head);
}

QByteArray TextFile::readAll(const Progress &progress)
{
    requireAtMostMaxBytes(m_file.size());
    QByteArray bytes;
    bytes.reserve(m_file.size());
    for (QByteArray chunk = readChunk(); !chunk.isEmpty(); chunk = readChunk()) {
        bytes += chunk;
        requireAtMostMaxBytes(bytes.size()); // A pipe has no size to go by.
        progress.report(bytes.size(), m_file.size());
    }
    return decode(std::move(bytes));
}

QByteArray TextFile::readStart(qint64 bytes)
{
    const QByteArray start = m_file.read(bytes);
    if (m_file.atEnd())
        return decode(start);
    const auto wholeLines = [](const QByteArray &text) {
        return text.first(std::max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
    };
    // Half a character at the end would make UTF-8 look like another encoding.
    const bool isWide =
        encodingOf(m_head).value_or(QStringConverter::Utf8) != QStringConverter::Utf8;
    return wholeLines(decode(isWide ? start : wholeLines(start)));
}

void TextFile::readInParts(const std::function<void(QByteArrayView, const Progress &)> &take,
                           const Progress &progress)
{
    const auto size = static_cast<double>(m_file.size());
    const auto shareRead = [&] { return size > 0 ? static_cast<double>(m_file.pos()) / size : 0; };
    QByteArray unread = readChunk();
    for (double done = 0; !unread.isEmpty();) {
        const QByteArray next = readChunk();
        const qsizetype end = next.isEmpty() ? unread.size() : endOfLastRow(unread);
        if (end > 0)
            take(decode(unread.first(end)), progress.step(done, shareRead()));
        done = shareRead();
        unread.remove(0, end).append(next);
        requireAtMostMaxBytes(unread.size());
    }
}

QByteArray TextFile::readChunk()
{
    constexpr qint64 chunkSize = 4 << 20;
    QByteArray chunk = m_file.read(chunkSize);
    if (m_file.error() != QFileDevice::NoError)
        throw Error{tr("The file cannot be read: %1").arg(m_file.errorString())};
    return chunk;
}

QByteArray TextFile::decode(QByteArray bytes)
{
    if (m_encodingNote.isEmpty()) {
        const auto encoding = encodingOf(m_head).value_or(QStringConverter::Utf8);
        if (encoding != QStringConverter::Utf8) {
            m_encodingNote =
                tr("The file is not UTF-8. It was read as %1.")
                    .arg(QLatin1StringView(QStringConverter::nameForEncoding(encoding)));
        } else if (!bytes.isValidUtf8()) {
            m_encodingNote = tr("Line %L1 is not UTF-8, so the file was read as Windows-1252. If "
                                "the accents look wrong, "
                                "correct that line or save the file as UTF-8.")
                                 .arg(m_linesDecoded + firstLineThatIsNotUtf8(bytes));
        }
        m_linesDecoded += bytes.count('\n');
    }
    return toUtf8(std::move(bytes));
}

void TextFile::requireAtMostMaxBytes(qint64 size)
{
    if (size > maxBytes) {
        throw Error{tr("The file is larger than %1, the most that can be read. Split it.")
                        .arg(QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeSIFormat))};
    }
}

QByteArray TextFile::toUtf8(QByteArray bytes)
{
    const QByteArray head = bytes.left(headSize);
    requireText(head);
    if (std::max(bytes.count('\n'), bytes.count('\r')) > maxLines) {
        throw Error{tr("The file has more than %L1 lines, the most that can be read. Split it.")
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
