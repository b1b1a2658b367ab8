#pragma once

#include "text/error.h"

#include <QCoreApplication>

namespace jokenpo {

/// Why a zip or a folder was refused. It is data, so that a stored forfeit can be told in any
/// language.
struct ArchiveProblem
{
    Q_DECLARE_TR_FUNCTIONS(ArchiveProblem)

public:
    enum class Kind : std::uint8_t {
        Damaged,
        Encrypted,
        Unreadable,
        UnsafePath,
        Link,
        TooLarge,
        TooManyFiles,
        TooManySubmissions,
        HoldsAClass,
        PathTooLong,
        NestedTooDeeply,
        UnknownCompression,
    };

    Kind kind = Kind::Damaged;
    QString file;  ///< The name of the archive or the folder.
    QString entry; ///< The path in it that is at fault, for the kinds that have one.
    int limit = 0; ///< The limit that was passed. A size is in MiB.

    /// A whole sentence in the current language.
    [[nodiscard]] QString message() const;

    /// Convert to and from one line of text, for storage.
    [[nodiscard]] QString toText() const;
    static ArchiveProblem fromText(const QString &text);

    bool operator==(const ArchiveProblem &) const = default;
};

using ArchiveError = ProblemError<ArchiveProblem>;

} // namespace jokenpo
