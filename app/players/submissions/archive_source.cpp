#include "players/submissions/archive_source.h"

#include "platform/system.h"
#include "players/submissions/file_names.h"
#include "players/submissions/size_limits.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

using namespace Qt::StringLiterals;

namespace jokenpo {

ArchiveSource::ArchiveSource(const QString &path, const Progress &progress)
    : FileSource(path)
    , m_file(path)
{
    using enum ArchiveProblem::Kind;
    if (!QFileInfo(path).isFile() || !m_file.open(QIODevice::ReadOnly))
        refuse(Unreadable);
    if (m_file.peek(4) == "PK\5\6")
        return; // A zip with nothing in it, which libarchive does not recognise.

    rewind();
    qint64 bytesLeft = maxClassMiB * bytesPerMiB;
    while (archive_entry *header = nextHeader()) {
        progress.report(0, 1);
        if (m_headersRead > maxClassFiles)
            refuse(TooManyFiles, {}, maxClassFiles);
        const SourceEntry entry = entryOf(header);
        // Only a zip can be listed without unpacking everything on the way.
        if ((archive_format(m_reader.get()) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_ZIP) {
            if (entry.size > bytesLeft)
                refuse(TooLarge, {}, maxClassMiB);
            bytesLeft -= entry.size;
        }
        add(entry);
    }
    dropPythonEnvironments();
    for (const SourceEntry &entry : entries()) {
        if (entry.refusal)
            refuse(*entry.refusal, entry.path.join(u'/'));
    }
}

void ArchiveSource::read(const SourceEntry &entry, const Sink &sink)
{
    if (entry.index < m_headersRead)
        rewind();
    while (m_headersRead <= entry.index) {
        sink({});
        if (!nextHeader())
            refuseAsUnreadable();
    }
    QByteArray block(blockSize, Qt::Uninitialized);
    while (const auto size = archive_read_data(m_reader.get(), block.data(), blockSize)) {
        if (size < 0)
            refuseAsUnreadable();
        sink(QByteArrayView(block).first(size));
    }
}

void ArchiveSource::rewind()
{
    m_reader.reset(archive_read_new(), archive_read_free);
    m_headersRead = 0;
    archive *reader = m_reader.get();
    // Read as a stream, a zip that is cut short could pass for a smaller class, and links for
    // files.
    archive_read_support_format_zip_seekable(reader);
    archive_read_support_format_7zip(reader);
    archive_read_support_format_rar(reader);
    archive_read_support_format_rar5(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    prepareForArchiveNames(reader);

    // libarchive moves the position behind QFile's back, so a new reading needs a new handle.
    m_file.close();
    if (!m_file.open(QIODevice::ReadOnly))
        refuse(ArchiveProblem::Kind::Unreadable);
    if (archive_read_open_fd(reader, m_file.handle(), blockSize) != ARCHIVE_OK)
        refuseAsUnreadable();
}

archive_entry *ArchiveSource::nextHeader()
{
    archive_entry *header = nullptr;
    const int status = archive_read_next_header(m_reader.get(), &header);
    if (status == ARCHIVE_EOF)
        return nullptr;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        refuseAsUnreadable();
    ++m_headersRead;
    return header;
}

SourceEntry ArchiveSource::entryOf(archive_entry *header) const
{
    using enum ArchiveProblem::Kind;
    // Windows takes ".. " for "..", and a backslash for a slash. Some of its zip tools write those.
    static const QRegularExpression leaves(uR"(^/.|^[A-Za-z]:|(^|/)\.\.[. ]*(/|$))"_s);
    constexpr qsizetype maxPathLength = 1000;

    const QString written = tidyFileName(pathOfArchiveEntry(header));
    const QString path = QString(written).replace(u'\\', u'/');
    if (path.isEmpty())
        refuse(Damaged);
    if (path.contains(leaves))
        refuse(UnsafePath, written);
    if (path.size() > maxPathLength)
        refuse(PathTooLong, written.first(maxPathLength), maxPathLevels);
    if (archive_entry_is_encrypted(header))
        refuse(Encrypted);

    const auto type = archive_entry_filetype(header);
    SourceEntry entry{.path = path.split(u'/', Qt::SkipEmptyParts),
                      .isFolder = type == AE_IFDIR || path.endsWith(u'/'),
                      .size = std::max<qint64>(archive_entry_size(header), 0),
                      .index = m_headersRead - 1};
    entry.path.removeAll("."_L1);
    if ((type != AE_IFREG && type != AE_IFDIR) || archive_entry_hardlink(header))
        entry.refusal = Link;
    return entry;
}

void ArchiveSource::refuseAsUnreadable() const
{
    // Where even the names are encrypted, only the error's text says so. Asking
    // archive_read_has_encrypted_entries() crashes if the format was not recognised.
    const QByteArray cause = QByteArray(archive_error_string(m_reader.get())).toLower();
    if (cause.contains("encrypt"))
        refuse(ArchiveProblem::Kind::Encrypted);
    refuse(cause.contains("compression method") ? ArchiveProblem::Kind::UnknownCompression
                                                : ArchiveProblem::Kind::Damaged);
}

} // namespace jokenpo
