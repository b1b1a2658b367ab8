#include "players/submissions/class_copy.h"

#include "platform/temporary_folder.h"
#include "players/submissions/bot_choice.h"
#include "players/submissions/file_names.h"
#include "players/submissions/folder_source.h"
#include "players/submissions/size_limits.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Stays at one share of the work, for a step that only asks whether to go on.
Progress progressAt(const Progress &progress, qsizetype done, qsizetype total)
{
    const double share = static_cast<double>(done) / static_cast<double>(total);
    return progress.step(share, share);
}

/// Not a photograph or a video, which one student may hand in at any size.
bool couldBeBotOrHelper(const SourceEntry &entry)
{
    return isCodeName(entry.path.back()) || !entry.path.back().contains(u'.')
           || entry.size < bytesPerMiB;
}

/// A classmate's bot called "random.py" is no helper of the bots that import random.
void dropBotsFromHelpers(QList<Candidate> &candidates)
{
    QSet<QString> whole;
    for (const Candidate &candidate : std::as_const(candidates)) {
        if (candidate.playsByItself)
            whole << candidate.file;
    }
    for (Candidate &candidate : candidates) {
        if (candidate.playsByItself)
            candidate.helpers.removeIf([&](const QString &file) { return whole.contains(file); });
    }
}

} // namespace

ClassCopy::ClassCopy(FileSource &source, QString name, const Placer &placeOf,
                     const Progress &progress)
    : m_name(std::move(name))
    , m_storage(makeTemporaryFolder())
{
    if (!m_storage->isValid()) {
        throw Error{StudentFolder::tr("The submissions cannot be unpacked in '%1': %2")
                        .arg(QDir::tempPath(), m_storage->errorString())};
    }

    const QList<SourceEntry> &entries = source.entries();
    QList<SourceEntry> unnamed;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const Progress here = progressAt(progress.step(0, 0.5), index, entries.size());
        here.report(0, 1);
        const SourceEntry &entry = entries[index];
        const std::optional<ClassLayout::Place> place = placeOf(entry);
        if (!place)
            continue;
        if (!place->student.isEmpty())
            copy(studentNamed(place->student, place->id), source, entry, place->path, here);
        else if (couldBeBotOrHelper(entry))
            unnamed << entry;
        else
            m_skipped << place->path.join(u'/');
    }
    if (!unnamed.isEmpty())
        splitUnnamedFiles(source, unnamed, placeOf, progressAt(progress, 1, 2));

    for (qsizetype index = 0; index < std::ssize(m_students); ++index) {
        const Progress here = progressAt(progress.step(0.5, 1), index, std::ssize(m_students));
        Student &student = m_students[index];
        const qint64 before = student.files.bytes();
        student.files.unpackArchives(here);
        countBytes(student.files.bytes() - before);
        student.candidates =
            findCandidates(student.files.folder(), student.files.files().keys(), here);
    }
}

ClassCopy::Student &ClassCopy::studentNamed(const QString &name, const QString &id)
{
    const auto found = std::ranges::find_if(
        m_students, [&](const Student &each) { return each.name == name && each.id == id; });
    return found != m_students.end() ? *found : addStudent(name, id);
}

ClassCopy::Student &ClassCopy::addStudent(const QString &name, const QString &id)
{
    if (std::ssize(m_students) == maxSubmissions) {
        throw ArchiveError({.kind = ArchiveProblem::Kind::TooManySubmissions,
                            .file = m_name,
                            .limit = maxSubmissions});
    }
    const QString folder = m_storage->filePath(QString::number(m_students.size() + 1));
    m_students.push_back({.name = name, .id = id, .files = StudentFolder(folder, name)});
    return m_students.back();
}

/// Only their contents tell which of the unnamed files are bots and which are helpers. Each bot
/// becomes a student, named after its file, with a copy of the helpers that it uses.
void ClassCopy::splitUnnamedFiles(FileSource &source, const QList<SourceEntry> &unnamed,
                                  const Placer &placeOf, const Progress &progress)
{
    StudentFolder pool(m_storage->filePath(u"unnamed"_s), m_name);
    for (const SourceEntry &entry : unnamed)
        pool.copy(source, entry, placeOf(entry).value_or(ClassLayout::Place{}).path, progress);
    if (const std::optional<ArchiveProblem> &problem = pool.problem())
        throw ArchiveError(*problem);

    QList<Candidate> candidates = findCandidates(pool.folder(), pool.files().keys(), progress);
    dropBotsFromHelpers(candidates);
    FolderSource pooled(pool.folder(), progress);
    QStringList unused = pool.files().keys();
    QString previous;
    for (const Candidate &candidate : candidates) {
        const bool isSameFile = candidate.file == previous;
        previous = candidate.file;
        if (isSameFile || isHelperAmong(candidate, candidates))
            continue;
        Student &student = addStudent(stemOf(QFileInfo(candidate.file).fileName()), candidate.file);
        for (const SourceEntry &entry : pooled.entries()) {
            const QString file = entry.path.join(u'/');
            if (file == candidate.file || candidate.helpers.contains(file)) {
                copy(student, pooled, entry, entry.path, progress);
                unused.removeOne(file);
            }
        }
    }
    m_skipped << unused;
    QDir(pool.folder()).removeRecursively();
}

void ClassCopy::copy(Student &student, FileSource &source, const SourceEntry &entry,
                     const QStringList &path, const Progress &progress)
{
    const qint64 before = student.files.bytes();
    student.files.copy(source, entry, path, progress);
    countBytes(student.files.bytes() - before);
}

void ClassCopy::countBytes(qint64 bytes)
{
    m_bytes += bytes;
    if (m_bytes > maxClassMiB * bytesPerMiB) {
        throw ArchiveError(
            {.kind = ArchiveProblem::Kind::TooLarge, .file = m_name, .limit = maxClassMiB});
    }
}

} // namespace jokenpo
