#pragma once

#include "core/progress.h"
#include "text/archive_problem.h"

#include <QList>

#include <functional>
#include <optional>

namespace jokenpo {

struct SourceEntry
{
    QStringList path; ///< The names on the way from the top. None is empty, "." or "..".
    bool isFolder = false;
    qint64 size = 0;     ///< What the source claims, which an archive may understate.
    qsizetype index = 0; ///< Tells the source which file it is.
    std::optional<ArchiveProblem::Kind> refusal; ///< Why it cannot be copied.
};

/// The files of an archive or a folder. They are listed first, so that whose they are, and whether
/// they are safe, is known before anything is written. Its functions throw ArchiveError.
class FileSource
{
public:
    using Sink = std::function<void(QByteArrayView)>;

    explicit FileSource(const QString &path);
    virtual ~FileSource() = default;
    Q_DISABLE_COPY_MOVE(FileSource)

    /// That of the archive, the folder or the file.
    [[nodiscard]] const QString &name() const { return m_name; }
    [[noreturn]] void refuse(ArchiveProblem::Kind kind, const QString &entry = {},
                             int limit = 0) const;

    /// Clutter is left out, but not the folder that held it.
    [[nodiscard]] const QList<SourceEntry> &entries() const { return m_entries; }

    /// Passes a file's bytes on in pieces, and empty ones while it seeks the file. It is quickest
    /// in the order of entries().
    virtual void read(const SourceEntry &entry, const Sink &sink) = 0;

protected:
    static constexpr qsizetype blockSize = 64 << 10;

    void add(SourceEntry entry);

    /// Call when all entries are added. A Python environment can have any name, and is known by a
    /// file in it.
    void dropPythonEnvironments();

private:
    QString m_name;
    QList<SourceEntry> m_entries;
};

} // namespace jokenpo
