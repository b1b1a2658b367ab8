#pragma once

#include "core/progress.h"

#include <QCoreApplication>
#include <QFile>

namespace jokenpo {

/// Reads text as people save it, and gives it as UTF-8. Every call may throw Error.
class TextFile
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// The limits of readAll().
    static constexpr qint64 maxBytes = 1'000'000'000;
    static constexpr qint64 maxLines = 10'000'000;

    explicit TextFile(const QString &path);

    /// The first bytes, as they are in the file.
    [[nodiscard]] const QByteArray &head() const { return m_head; }

    QByteArray readAll(const Progress &progress = {});

    /// The whole lines in about the first `bytes`.
    QByteArray readStart(qint64 bytes);

    /// Says what the text so far was read as, if that was not UTF-8. Otherwise empty.
    [[nodiscard]] const QString &encodingNote() const { return m_encodingNote; }

    /// For a UTF-8 file of any size: gives it to `take` in parts that end where a row of CSV does.
    void readInParts(const std::function<void(QByteArrayView, const Progress &)> &take,
                     const Progress &progress);

    /// Converts from UTF-8, UTF-16, UTF-32 or Windows-1252. Throws if the bytes are not text, or
    /// hold too many lines.
    static QByteArray toUtf8(QByteArray bytes);

private:
    QByteArray readChunk();
    QByteArray decode(QByteArray bytes);
    static void requireAtMostMaxBytes(qint64 size);

    QFile m_file;
    QByteArray m_head;
    QString m_encodingNote;
    qint64 m_linesDecoded = 0;
};

} // namespace jokenpo
