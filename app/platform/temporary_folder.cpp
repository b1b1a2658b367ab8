#include "platform/temporary_folder.h"

#include <QLockFile>

#include <mutex>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Holds all of this run's temporary folders, since each lock takes a file descriptor.
struct RunFolder
{
    QTemporaryDir folder{QDir::temp().absoluteFilePath(u"jokenpo-run-XXXXXX"_s)};
    QLockFile lock{folder.filePath(u"lock"_s)};
};

void removeIfAbandoned(const QDir &run)
{
    QLockFile lock(run.filePath(u"lock"_s));
    lock.setStaleLockTime(0); // Only its process's end makes a lock stale, however old it is.
    // A folder with no lock belongs to a run that is just starting.
    if (!run.exists(u"lock"_s) || !lock.tryLock())
        return;
    // The lock goes last, so that another run takes over if this one is killed too.
    for (const QFileInfo &folder :
         run.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
        QDir(folder.filePath()).removeRecursively();
    lock.unlock();
    QDir().rmdir(run.path());
}

std::shared_ptr<RunFolder> currentRunFolder()
{
    static std::mutex mutex;
    static std::weak_ptr<RunFolder> current;
    const std::scoped_lock guard(mutex);
    // The system may have cleared the temporary folder under a window that stayed open.
    if (auto run = current.lock(); run && QFileInfo::exists(run->folder.path()))
        return run;

    auto run = std::make_shared<RunFolder>();
    current = run;
    if (run->folder.isValid() && run->lock.tryLock()) {
        const QFileInfo own(run->folder.path());
        for (const QFileInfo &other :
             own.dir().entryInfoList({u"jokenpo-run-??????"_s}, QDir::Dirs | QDir::NoSymLinks)) {
            if (other != own && other.ownerId() == own.ownerId())
                removeIfAbandoned(other.filePath());
        }
    }
    return run;
}

} // namespace

std::shared_ptr<const QTemporaryDir> makeTemporaryFolder()
{
    const std::shared_ptr<RunFolder> run = currentRunFolder();
    if (!run->folder.isValid())
        return {run, &run->folder};
    // The deleter keeps the run's folder for as long as this one exists.
    return {new QTemporaryDir(run->folder.filePath(u"XXXXXX"_s)),
            [run](const QTemporaryDir *folder) { delete folder; }};
}

} // namespace jokenpo
