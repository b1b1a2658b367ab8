#include "platform/save_file.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace jokenpo {
namespace {

/// Returns false with errno set. A network disk or a quota may refuse the data only at this point.
bool syncToDisk(int descriptor)
{
#ifdef Q_OS_WIN
    return ::_commit(descriptor) == 0;
#else
    // Some file systems have no such operation.
    return ::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
#endif
}

/// Qt knows no cause if the disk filled up in the middle of a write.
Error writeError(const QString &path, const QIODevice &file)
{
    const bool isFull = errno == ENOSPC || errno == EFBIG;
    return saveError(path, isFull ? QString::fromLocal8Bit(std::generic_category().message(errno))
                                  : file.errorString());
}

} // namespace

void saveFile(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw saveError(path, file.errorString());
    errno = 0;
    write(file);
    // commit() flushes and syncs too, but ignores a failure of either (QTBUG-75077).
    if (file.error() != QFile::NoError || !file.flush())
        throw writeError(path, file);
    if (!syncToDisk(file.handle()))
        throw saveError(path, QString::fromLocal8Bit(std::generic_category().message(errno)));
    if (!file.commit())
        throw saveError(path, file.errorString());
}

void saveFile(const QString &path, const QByteArray &content)
{
    saveFile(path, [&](QIODevice &file) { file.write(content); });
}

void saveCopy(const QString &target, const QString &original)
{
    saveFile(target, [&](QIODevice &copy) {
        constexpr qint64 chunkSize = 1 << 20;
        QFile source(original);
        if (!source.open(QIODevice::ReadOnly))
            throw saveError(target, source.errorString());
        while (!source.atEnd()) {
            const QByteArray chunk = source.read(chunkSize);
            if (chunk.isEmpty())
                throw saveError(target, source.errorString());
            if (copy.write(chunk) != chunk.size())
                throw writeError(target, copy);
        }
    });
}

void makeFolder(const QString &path)
{
    // QDir::mkpath() does not say why it failed.
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), error);
    if (error) {
        throw Error{
            QCoreApplication::translate("Files", "Could not make the folder '%1': %2")
                .arg(QDir::toNativeSeparators(path), QString::fromLocal8Bit(error.message()))};
    }
}

Error saveError(const QString &path, const QString &cause)
{
    return {QCoreApplication::translate("Files", "Could not save '%1': %2")
                .arg(QDir::toNativeSeparators(path), cause)};
}

} // namespace jokenpo
