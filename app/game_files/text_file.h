#pragma once

#include <QCoreApplication>

namespace jokenpo {

/// Reads text as people save it.
class TextFile
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    static constexpr qint64 maxBytes = 1'000'000'000;
    static constexpr qint64 maxLines = 10'000'000;

    /// The file's content, as from toUtf8(). Throws GameFileError.
    static QByteArray read(const QString &path);

    /// Converts from UTF-8, UTF-16, UTF-32 or Windows-1252. Throws GameFileError if the bytes are
    /// not text, or hold too many lines.
    static QByteArray toUtf8(QByteArray bytes);
};

} // namespace jokenpo
