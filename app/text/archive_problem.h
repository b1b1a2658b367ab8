#pragma once

#include <QCoreApplication>

namespace jokenpo {

/// Why a zip or a folder was refused. It is data, so that a stored forfeit can be told in any
/// language.
struct ArchiveProblem
{
    Q_DECLARE_TR_FUNCTIONS(ArchiveProblem)

public:
    QString file;

    /// A whole sentence in the current language.
    [[nodiscard]] QString message() const { return file; }

    /// Convert to and from one line of text, for storage.
    [[nodiscard]] QString toText() const { return file; }
    static ArchiveProblem fromText(const QString &text) { return {.file = text}; }
};

} // namespace jokenpo
