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

StudentFolder &folderAt(const Place &place, ClassCopy &copy, const FileSource &source)
{
    const auto found = std::ranges::find_if(copy.students, [&](const StudentFolder &each) {
        return each.owner().student == place.student && each.owner().id == place.id
               && !each.owner().isAlone;
    });
    if (found != copy.students.end() && !place.isAlone)
        return *found;
    if (std::ssize(copy.students) == maxSubmissions)
        source.refuse(ArchiveProblem::Kind::TooManySubmissions, {}, maxSubmissions);
    return copy.students.emplace_back(
        copy.storage->filePath(QString::number(copy.students.size() + 1)), place);
}

} // namespace

ClassCopy ClassCopy::of(FileSource &source, const Placer &placesOf, const Progress &progress)
{
    ClassCopy copy{makeTemporaryFolder()};
    if (!copy.storage->isValid()) {
        throw Error{StudentFolder::tr("The submissions cannot be unpacked in '%1': %2")
                        .arg(QDir::tempPath(), copy.storage->errorString())};
    }
    qint64 bytes = 0;
    const auto countBytes = [&](qint64 more) {
        bytes += more;
        if (bytes > maxClassMiB * bytesPerMiB)
            source.refuse(ArchiveProblem::Kind::TooLarge, {}, maxClassMiB);
    };

    const QList<SourceEntry> &entries = source.entries();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const Progress here = progressAt(progress.step(0, 0.5), index, entries.size());
        here.report(0, 1);
        for (const Place &place : placesOf(entries[index])) {
            StudentFolder &files = folderAt(place, copy, source);
            const qint64 before = files.bytes();
            files.copy(source, entries[index], place.path, here);
            countBytes(files.bytes() - before);
        }
    }

    for (qsizetype index = 0; StudentFolder & files : copy.students) {
        const qint64 before = files.bytes();
        files.unpackArchives(progressAt(progress.step(0.5, 1), index++, std::ssize(copy.students)));
        countBytes(files.bytes() - before);
    }
    return copy;
}

} // namespace jokenpo
