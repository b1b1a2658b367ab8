#pragma once

#include "core/progress.h"

#include <QCoreApplication>
#include <QFile>
#include <QStringDecoder>

namespace jokenpo {

/// Reads a text file, and gives it as UTF-8. What cannot be decoded becomes U+FFFD. Every call may
/// throw Error.
class TextFile
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// The limits of readAll().
    static constexpr qint64 maxBytes = 1'000'000'000;
    static constexpr qint64 maxLines = 10'000'000;

    /// A byte order mark overrules `encoding`, which must be one that Qt knows.
    explicit TextFile(const QString &path, const QByteArray &encoding = "UTF-8");

    /// About the first 4,000 bytes.
    [[nodiscard]] const QByteArray &head() const { return m_head; }
    [[nodiscard]] qint64 size() const { return m_file.size(); }

    QByteArray readAll(const Progress &progress = {});

    /// The whole lines in the first few megabytes.
    QByteArray readStart();

    /// For a file of any size: gives it to `take` in parts that end where a row of CSV does.
    void readInParts(const std::function<void(QByteArrayView, const Progress &)> &take,
                     const Progress &progress);

    /// Whether some of what was read is not valid in the encoding.
    [[nodiscard]] bool hasUndecodedBytes() const { return m_decoder.hasError(); }
    /// For the command line: how to name another encoding.
    static QString encodingAdvice();

private:
    QByteArray readChunk();
    static void requireAtMostMaxBytes(qint64 size);

    QFile m_file;
    QStringDecoder m_decoder;
    QByteArray m_head;
};

} // namespace jokenpo
