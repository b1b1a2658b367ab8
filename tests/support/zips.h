#pragma once

#include <QByteArray>
#include <QList>

namespace jokenpo::test {

struct ZipEntry
{
    enum class Type : std::uint8_t { File, Link, HardLink, Pipe };

    QByteArray path;    ///< Written as it is, in any encoding. A folder's ends in a slash.
    QByteArray content; ///< For a link, its target.
    Type type = Type::File;
};

enum class ZipFormat : std::uint8_t {
    Zip,
    LegacyZip, ///< It does not say that its names are UTF-8, as on Windows and macOS.
    EncryptedZip,
    TarGz, ///< The only one that can hold every type of entry.
    SevenZip,
};

/// The bytes of an archive, for Sandbox::write() or for an entry of another archive.
QByteArray zipOf(const QList<ZipEntry> &entries, ZipFormat format = ZipFormat::Zip);

/// The name of a student's folder in Moodle's download, with its slash.
QByteArray moodleFolder(const QByteArray &student, int id);

/// A whole Python bot that always plays `move`.
QByteArray pythonBot(const QByteArray &move = "rock");

} // namespace jokenpo::test
