#pragma once

#include "players/submissions/file_source.h"

#include <QFile>

#include <memory>

struct archive;
struct archive_entry;

namespace jokenpo {

/// A zip, tar, 7z or rar file, read with libarchive.
class ArchiveSource : public FileSource
{
public:
    /// Refuses the whole archive if any entry is unsafe. `progress` is only asked whether to go on.
    ArchiveSource(const QString &path, const Progress &progress);

    void read(const SourceEntry &entry, const Sink &sink) override;

private:
    void rewind();

    /// Null at the end.
    archive_entry *nextHeader();

    [[nodiscard]] SourceEntry entryOf(archive_entry *header) const;
    [[noreturn]] void refuseAsUnreadable() const;

    QFile m_file;
    std::shared_ptr<archive> m_reader;
    qsizetype m_headersRead = 0;
};

} // namespace jokenpo
