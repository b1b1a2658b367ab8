#include "players/submissions/class_copy.h"

#include "platform/temporary_folder.h"
#include "players/submissions/size_limits.h"

#include <QDir>
#include <QTemporaryDir>

namespace jokenpo {

namespace {

/// Stays at one share of the work, for a step that only asks whether to go on.
Progress progressAt(const Progress &progress, qsizetype done, qsizetype total)
{
    const double share = static_cast<double>(done) / static_cast<double>(total);
    return progress.step(share, share);
}

} // namespace

ClassCopy::ClassCopy(FileSource &source, QString name, const Placer &placesOf,
                     const Progress &progress)
    : m_name(std::move(name))
    , m_storage(makeTemporaryFolder())
{
    if (!m_storage->isValid()) {
        throw Error{StudentFolder::tr("The submissions cannot be unpacked in '%1': %2")
                        .arg(QDir::tempPath(), m_storage->errorString())};
    }

    const QList<SourceEntry> &entries = source.entries();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const Progress here = progressAt(progress.step(0, 0.5), index, entries.size());
        here.report(0, 1);
        for (const Place &place : placesOf(entries[index])) {
            StudentFolder &files = studentAt(place).files;
            const qint64 before = files.bytes();
            files.copy(source, entries[index], place.path, here);
            countBytes(files.bytes() - before);
        }
    }

    for (qsizetype index = 0; index < std::ssize(m_students); ++index) {
        StudentFolder &files = m_students[index].files;
        const qint64 before = files.bytes();
        files.unpackArchives(progressAt(progress.step(0.5, 1), index, std::ssize(m_students)));
        countBytes(files.bytes() - before);
    }
}

ClassCopy::Student &ClassCopy::studentAt(const Place &place)
{
    const auto found = std::ranges::find_if(m_students, [&](const Student &each) {
        return each.owner.student == place.student && each.owner.id == place.id
               && !each.owner.isAlone;
    });
    if (found != m_students.end() && !place.isAlone)
        return *found;
    if (std::ssize(m_students) == maxSubmissions) {
        throw ArchiveError({.kind = ArchiveProblem::Kind::TooManySubmissions,
                            .file = m_name,
                            .limit = maxSubmissions});
    }
    const QString folder = m_storage->filePath(QString::number(m_students.size() + 1));
    m_students.push_back({place, StudentFolder(folder, place.student)});
    return m_students.back();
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
