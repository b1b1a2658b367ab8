#include "players/submissions/student_folder.h"

#include "external/bot_files.h"
#include "external/readable_files.h"
#include "players/submissions/archive_source.h"
#include "players/submissions/file_names.h"
#include "players/submissions/size_limits.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool makeFolderForAll(const QString &path)
{
    return QDir().mkdir(path) && QFile::setPermissions(path, runnableByAll);
}

/// The path with nothing that Windows refuses in a name, and without the ".txt" that Notepad adds
/// to a program's.
QStringList mendedPath(QStringList path)
{
    static const QRegularExpression refused(uR"([<>:"|?*])"_s);
    for (QString &name : path)
        name.replace(refused, u"_"_s);
    if (!path.isEmpty() && path.back().endsWith(".txt"_L1) && isCodeName(path.back().chopped(4)))
        path.back().chop(4);
    return path;
}

int submissionLimitOf(ArchiveProblem::Kind kind)
{
    switch (kind) {
    case ArchiveProblem::Kind::TooLarge:
        return maxSubmissionMiB;
    case ArchiveProblem::Kind::TooManyFiles:
        return maxSubmissionFiles;
    case ArchiveProblem::Kind::PathTooLong:
        return maxPathLevels;
    case ArchiveProblem::Kind::NestedTooDeeply:
        return maxArchiveNesting;
    default:
        return 0;
    }
}

} // namespace

StudentFolder::StudentFolder(QString folder, Place owner)
    : m_folder(std::move(folder))
    , m_owner(std::move(owner))
{
    if (!makeFolderForAll(m_folder))
        throw Error{tr("The temporary folder '%1' cannot be made.").arg(m_folder)};
}

void StudentFolder::copy(FileSource &source, const SourceEntry &entry, const QStringList &path,
                         const Progress &progress)
{
    if (m_isOverLimit)
        return;
    try {
        write(source, entry, mendedPath(path), progress);
    } catch (const ArchiveError &error) {
        if (error.problem.kind == ArchiveProblem::Kind::Damaged
            || error.problem.kind == ArchiveProblem::Kind::Encrypted
            || error.problem.kind == ArchiveProblem::Kind::UnknownCompression)
            throw;
        recordProblem(error.problem);
    }
}

void StudentFolder::unpackArchives(const Progress &progress)
{
    for (int nesting = 1; !m_problem; ++nesting) {
        QStringList archives = m_files.keys();
        archives.removeIf(std::not_fn(isArchiveName));
        if (archives.isEmpty())
            return;
        try {
            if (nesting > maxArchiveNesting)
                refuse(ArchiveProblem::Kind::NestedTooDeeply);
            for (const QString &archive : std::as_const(archives))
                unpack(archive, archives.size() == 1, progress);
        } catch (const ArchiveError &error) {
            recordProblem(error.problem);
        }
    }
}

void StudentFolder::unpack(const QString &archive, bool isAlone, const Progress &progress)
{
    const QString file = m_folder + u'/' + archive;
    {
        ArchiveSource source(file, progress);
        QStringList target = archive.split(u'/');
        target.removeLast();
        const auto isTaken = [&](const SourceEntry &entry) {
            return holds((target + entry.path.first(1)).join(u'/'));
        };
        // Unpacked where it lies, an archive of helpers ends up beside the bot that needs them.
        if (!isAlone || std::ranges::any_of(source.entries(), isTaken))
            target = unusedPath(stemOf(archive), {}).split(u'/');
        for (const SourceEntry &entry : source.entries())
            write(source, entry, mendedPath(target + entry.path), progress);
    }
    QFile::remove(file);
    m_files.remove(archive);
}

void StudentFolder::write(FileSource &source, const SourceEntry &entry, const QStringList &path,
                          const Progress &progress)
{
    using enum ArchiveProblem::Kind;
    constexpr qint64 maxBytes = maxSubmissionMiB * bytesPerMiB;
    const QString wanted = path.join(u'/');
    if (entry.refusal)
        refuse(*entry.refusal, wanted.isEmpty() ? entry.path.back() : wanted);
    if (path.size() > maxPathLevels)
        refuse(PathTooLong, wanted);
    makeFolders(entry.isFolder ? path : path.first(path.size() - 1));
    if (entry.isFolder)
        return;
    countEntry();
    if (entry.size > maxBytes - m_bytes)
        refuse(TooLarge);

    const QString stem = stemOf(wanted);
    const QString name = unusedPath(stem, wanted.sliced(stem.size()));
    QFile file(m_folder + u'/' + name);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        refuse(Unreadable, wanted);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    source.read(entry, [&](QByteArrayView bytes) {
        progress.report(0, 1);
        if (bytes.isEmpty())
            return;
        m_bytes += bytes.size();
        if (m_bytes > maxBytes)
            refuse(TooLarge);
        if (file.write(bytes.data(), bytes.size()) != bytes.size()) {
            throw Error{tr("The submissions cannot be unpacked in '%1': %2")
                            .arg(QDir::tempPath(), file.errorString())};
        }
        hash.addData(bytes);
    });
    file.close();
    const bool isProgram = kindOfFile(QFileInfo(file)) == ProgramKind::Native;
    file.setPermissions(isProgram ? runnableByAll : readableByAll);
    m_files.insert(name, hash.result());
}

void StudentFolder::makeFolders(const QStringList &path)
{
    if (QFileInfo(m_folder + u'/' + path.join(u'/')).isDir() || path.isEmpty())
        return;
    makeFolders(path.first(path.size() - 1));
    countEntry();
    if (!makeFolderForAll(m_folder + u'/' + path.join(u'/')))
        refuse(ArchiveProblem::Kind::Unreadable, path.join(u'/'));
}

void StudentFolder::countEntry()
{
    if (++m_entries > maxSubmissionFiles)
        refuse(ArchiveProblem::Kind::TooManyFiles);
}

bool StudentFolder::holds(const QString &path) const
{
    return QFileInfo::exists(m_folder + u'/' + path);
}

QString StudentFolder::unusedPath(const QString &stem, const QString &suffix) const
{
    QString path = stem + suffix;
    for (int number = 2; holds(path); ++number)
        path = u"%1 (%2)%3"_s.arg(stem, QString::number(number), suffix);
    return path;
}

void StudentFolder::refuse(ArchiveProblem::Kind kind, const QString &entry) const
{
    throw ArchiveError({kind, m_owner.student, entry, submissionLimitOf(kind)});
}

void StudentFolder::recordProblem(const ArchiveProblem &problem)
{
    m_problem = m_problem.value_or(problem);
    m_isOverLimit = problem.kind == ArchiveProblem::Kind::TooLarge
                    || problem.kind == ArchiveProblem::Kind::TooManyFiles;
    if (!m_isOverLimit)
        return;
    // These files are dropped, so that a few students cannot use up the class's limit.
    QDir(m_folder).removeRecursively();
    makeFolderForAll(m_folder);
    m_files.clear();
    m_bytes = 0;
}

} // namespace jokenpo
