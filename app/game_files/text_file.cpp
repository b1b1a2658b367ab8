#include "game_files/text_file.h"

#include "game_files/reading_error.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

namespace jokenpo {
namespace {

QStringDecoder decoderFor(QByteArrayView start, const QByteArray &encoding)
{
    const auto marked = QStringConverter::encodingForData(start);
    return marked ? QStringDecoder(*marked) : QStringDecoder(encoding.constData());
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

TextFile::TextFile(const QString &path, const QByteArray &encoding)
    : m_file(path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error{tr("There is no such file.")};
    if (info.isDir())
        throw Error{tr("This is a folder. Choose a file in it.")};
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error{tr("The file cannot be read: %1").arg(m_file.errorString())};

    const QByteArray start = m_file.peek(4096);
    if (start.startsWith("PK\x03\x04") || start.startsWith("\xD0\xCF\x11\xE0"))
        throw Error{
            tr("This is a workbook or an archive. Save the sheet as CSV, and use that file.")};
    m_decoder = decoderFor(start, encoding);
    m_head = QString(decoderFor(start, encoding).decode(start)).toUtf8();
    if (m_head.contains('\0')) {
        throw ReadingError{{tr("This is not a text file, or is in another encoding. A game file is "
                               "CSV, or text like it.")},
                           tr("If it is UTF-16, add --encoding UTF-16LE.")};
    }
}

QByteArray TextFile::readAll(const Progress &progress)
{
    requireAtMostMaxBytes(m_file.size());
    QByteArray bytes;
    bytes.reserve(m_file.size());
    qint64 lines = 0;
    for (QByteArray chunk = readChunk(); !chunk.isEmpty(); chunk = readChunk()) {
        bytes += chunk;
        requireAtMostMaxBytes(bytes.size()); // A pipe has no size to go by.
        lines += std::max(chunk.count('\n'), chunk.count('\r'));
        if (lines > maxLines)
            throw Error{tr("The file has more than %L1 lines, the most that can be read. Split it.")
                            .arg(maxLines)};
        progress.report(m_file.pos(), m_file.size());
    }
    return bytes;
}

QByteArray TextFile::readStart()
{
    const QByteArray start = readChunk();
    return m_file.atEnd()
               ? start
               : start.first(std::max(start.lastIndexOf('\n'), start.lastIndexOf('\r')) + 1);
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
            take(QByteArrayView(unread).first(end), progress.step(done, shareRead()));
        done = shareRead();
        unread.remove(0, end).append(next);
        requireAtMostMaxBytes(unread.size());
    }
}

QByteArray TextFile::readChunk()
{
    constexpr qint64 chunkSize = 4 << 20;
    const QByteArray chunk = m_file.read(chunkSize);
    if (m_file.error() != QFileDevice::NoError)
        throw Error{tr("The file cannot be read: %1").arg(m_file.errorString())};
    return QString(m_decoder.decode(chunk)).toUtf8();
}

QString TextFile::encodingAdvice()
{
    return tr("Name the file's encoding, as in --encoding windows-1252, or save it as UTF-8.");
}

void TextFile::requireAtMostMaxBytes(qint64 size)
{
    if (size > maxBytes) {
        throw Error{tr("The file is larger than %1, the most that can be read. Split it.")
                        .arg(QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeSIFormat))};
    }
}

} // namespace jokenpo
