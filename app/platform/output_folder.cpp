#include "platform/output_folder.h"

#include "platform/save_file.h"

#include <QCryptographicHash>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr auto listName = ".jokenpo-written"_L1;

/// The hash covers the name too, so that a copy which a person has made is theirs.
QByteArray hashOfFile(const QString &name, const QByteArray &content)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArray(name.toUtf8() + '\0'));
    hash.addData(content);
    return hash.result().toHex();
}

/// Windows compares names in upper case, and macOS with their case folded.
QString caseBlind(const QString &name)
{
    return name.toUpper().toCaseFolded();
}

} // namespace

OutputFolder::OutputFolder(const QString &path)
    : m_folder(path)
{
    if (QFile list(pathOf(listName)); list.open(QIODevice::ReadOnly)) {
        const QByteArrayList hashes = list.readAll().split('\n');
        m_written = {hashes.begin(), hashes.end()};
    }
}

bool OutputFolder::wasCreated(const QDir &folder)
{
    return folder.exists(listName);
}

void OutputFolder::create()
{
    makeFolder(m_folder.path());
    addToList({});
}

QString OutputFolder::claimName(const QString &stem, const QString &suffix)
{
    const std::scoped_lock lock(m_mutex);
    QString name = stem + suffix;
    for (int copy = 2; !isFree(name); ++copy)
        name = stem + u'-' + QString::number(copy) + suffix;
    m_claimed << caseBlind(name);
    return name;
}

void OutputFolder::save(const QString &name, const QByteArray &content)
{
    makeFolder(QFileInfo(pathOf(name)).path());
    noteAsWritten(name, content);
    saveFile(pathOf(name), content);
}

void OutputFolder::saveTogether(const QMap<QString, QByteArray> &files)
{
    create();
    const QTemporaryDir staging(pathOf(u".part-XXXXXX"_s));
    if (!staging.isValid())
        throw saveError(m_folder.path(), staging.errorString());
    for (const auto [name, content] : files.asKeyValueRange()) {
        noteAsWritten(name, content);
        try {
            saveFile(staging.filePath(name), content);
        } catch (const Error &error) {
            throw Error{QString(error.message)
                            .replace(QDir::toNativeSeparators(staging.path()),
                                     QDir::toNativeSeparators(m_folder.path()))};
        }
    }
    for (const QString &name : files.keys()) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(staging.filePath(name)).filesystemFilePath(),
                                QFileInfo(pathOf(name)).filesystemFilePath(), error);
        if (error)
            throw saveError(pathOf(name), QString::fromLocal8Bit(error.message()));
    }
}

void OutputFolder::removeUnchanged(const QStringList &patterns, const QStringList &except)
{
    for (const QString &name : m_folder.entryList(patterns, QDir::Files | QDir::NoSymLinks)) {
        if (!except.contains(name) && isUnchanged(name))
            m_folder.remove(name);
    }
}

/// The list is written before the file, and only grows. So wherever the program stops, the list has
/// whichever version of the file is on the disk.
void OutputFolder::noteAsWritten(const QString &name, const QByteArray &content)
{
    if (const std::scoped_lock lock(m_mutex); !m_written.contains(hashOfFile(name, content)))
        addToList('\n' + hashOfFile(name, content));
}

bool OutputFolder::isFree(const QString &name) const
{
    const QFileInfo existing(pathOf(name));
    if (m_claimed.contains(caseBlind(name)) || existing.isSymLink())
        return false;
    return !existing.exists() || (existing.isFile() && isUnchanged(name));
}

bool OutputFolder::isUnchanged(const QString &name) const
{
    // No file that the program writes is this large.
    constexpr qint64 maxSize = 128 << 20;
    QFile file(pathOf(name));
    return file.open(QIODevice::ReadOnly)
           && m_written.contains(hashOfFile(name, file.read(std::min(file.size() + 1, maxSize))));
}

void OutputFolder::addToList(const QByteArray &lines)
{
    QFile list(pathOf(listName));
    if (!list.open(QIODevice::Append) || list.write(lines) != lines.size() || !list.flush())
        throw saveError(m_folder.path(), list.errorString());
}

} // namespace jokenpo
