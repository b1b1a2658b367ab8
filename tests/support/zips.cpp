#include "support/zips.h"

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace jokenpo::test {
namespace {

void setZipFormat(archive *writer, ZipFormat format)
{
    if (format == ZipFormat::TarGz) {
        archive_write_set_format_gnutar(writer);
        archive_write_add_filter_gzip(writer);
    } else if (format == ZipFormat::SevenZip) {
        archive_write_set_format_7zip(writer);
    } else {
        archive_write_set_format_zip(writer);
    }
    if (format == ZipFormat::EncryptedZip) {
        archive_write_set_options(writer, "zip:encryption=zipcrypt");
        archive_write_set_passphrase(writer, "secret");
    }
    archive_write_set_bytes_per_block(writer, 0);
}

void writeZipEntry(archive *writer, const ZipEntry &entry, ZipFormat format)
{
    const std::shared_ptr<archive_entry> header(archive_entry_new(), archive_entry_free);
    const bool isFolder = entry.path.endsWith('/');
    const bool hasData = entry.type == ZipEntry::Type::File && !isFolder;
    if (format == ZipFormat::SevenZip) // It stores UTF-16, and must know what it converts from.
        archive_entry_copy_pathname_w(header.get(),
                                      QString::fromUtf8(entry.path).toStdWString().c_str());
    else
        archive_entry_set_pathname(header.get(), entry.path.constData());
    archive_entry_set_perm(header.get(), 0600);
    archive_entry_set_size(header.get(), hasData ? entry.content.size() : 0);
    archive_entry_set_filetype(header.get(), isFolder ? AE_IFDIR : AE_IFREG);
    if (entry.type == ZipEntry::Type::Link) {
        archive_entry_set_filetype(header.get(), AE_IFLNK);
        archive_entry_set_symlink(header.get(), entry.content.constData());
    } else if (entry.type == ZipEntry::Type::HardLink) {
        archive_entry_set_hardlink(header.get(), entry.content.constData());
    } else if (entry.type == ZipEntry::Type::Pipe) {
        archive_entry_set_filetype(header.get(), AE_IFIFO);
    }
    if (archive_write_header(writer, header.get()) != ARCHIVE_OK)
        throw std::runtime_error("cannot add " + entry.path.toStdString());
    if (hasData)
        archive_write_data(writer, entry.content.constData(), entry.content.size());
}

/// Clears the flag for UTF-8 in the header before each file and in the directory at the end.
void clearUtf8Flags(QByteArray &zip)
{
    for (const auto &[signature, offset] : {std::pair("PK\3\4", 7), std::pair("PK\1\2", 9)}) {
        for (qsizetype at = zip.indexOf(signature); at >= 0; at = zip.indexOf(signature, at + 1))
            zip[at + offset] = 0;
    }
}

} // namespace

QByteArray zipOf(const QList<ZipEntry> &entries, ZipFormat format)
{
    QByteArray bytes;
    const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
    setZipFormat(writer.get(), format);
    const auto append = [](archive *, void *target, const void *data, std::size_t size) {
        static_cast<QByteArray *>(target)->append(static_cast<const char *>(data),
                                                  static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer.get(), &bytes, nullptr, append, nullptr);
    for (const ZipEntry &entry : entries)
        writeZipEntry(writer.get(), entry, format);
    archive_write_close(writer.get());
    if (format == ZipFormat::LegacyZip)
        clearUtf8Flags(bytes);
    return bytes;
}

QByteArray moodleFolder(const QByteArray &student, int id)
{
    return student + '_' + QByteArray::number(id) + "_assignsubmission_file/";
}

QByteArray pythonBot(const QByteArray &move)
{
    return "import sys\n"
           "for line in sys.stdin:\n"
           "    if line.startswith('rps'): print('ready', flush=True)\n"
           "    if line.startswith('move'): print('"
           + move + "', flush=True)\n";
}

} // namespace jokenpo::test
