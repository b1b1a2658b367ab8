#include "players/submissions/class_reader.h"

#include "players/submissions/archive_source.h"
#include "players/submissions/candidates.h"
#include "players/submissions/file_names.h"
#include "players/submissions/folder_source.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

bool holdsMoodleClass(const QStringList &files)
{
    QSet<QString> students;
    for (const QString &file : files) {
        if (const std::optional<Place> place = allSites().front().read(file))
            students << place->student + place->id;
    }
    return students.size() > 1;
}

Submission submissionOf(const ClassCopy::Student &student, const Progress &progress)
{
    Submission submission{.isInMoodle = student.owner.isInMoodle, .folder = student.files.folder()};
    const QMap<QString, QByteArray> &files = student.files.files();
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const auto [file, hash] : files.asKeyValueRange())
        digest.addData(file.toUtf8() + '\0' + hash);
    submission.digest = digest.result();
    listCandidates(submission, files.keys(), progress);

    const QStringList &candidates = submission.candidates;
    if (const std::optional<ArchiveProblem> &problem = student.files.problem()) {
        submission.problem = Fault::of(*problem);
    } else if (holdsMoodleClass(files.keys())) {
        submission.problem =
            Fault::of(ArchiveProblem{ArchiveProblem::Kind::HoldsAClass, student.owner.student});
    } else if (candidates.isEmpty()) {
        submission.problem = Fault{.kind = Fault::Kind::NoBot, .quote = shortList(files.keys())};
    } else if (submission.offersChoice()) {
        submission.problem =
            Fault{.kind = Fault::Kind::SeveralBots, .quote = shortList(candidates)};
        submission.needsTrial = true;
    } else {
        submission.file = candidates.front();
    }
    return submission;
}

/// Students of the same name get their id or, failing that, a number.
QString distinctNameOf(const Place &owner, const QHash<QString, int> &bearers, QSet<QString> &taken)
{
    QString name = owner.student.trimmed().isEmpty() ? u"?"_s : owner.student.simplified();
    if (bearers[Submission::keyOf(name)] > 1 && !owner.id.isEmpty())
        name += u" (%1)"_s.arg(owner.id);
    QString distinct = name;
    for (int number = 2; taken.contains(Submission::keyOf(distinct)); ++number)
        distinct = name + u" (%1)"_s.arg(number);
    taken << Submission::keyOf(distinct);
    return distinct;
}

QList<Submission> submissionsOf(const ClassCopy &copy, const SourceContext &context,
                                const Progress &progress)
{
    QHash<QString, int> bearers;
    QHash<QString, int> idBearers;
    for (const ClassCopy::Student &student : copy.students()) {
        ++bearers[Submission::keyOf(student.owner.student.simplified())];
        ++idBearers[student.owner.id];
    }

    QList<Submission> submissions;
    QSet<QString> taken;
    for (const ClassCopy::Student &student : copy.students()) {
        const double share =
            static_cast<double>(submissions.size()) / static_cast<double>(copy.students().size());
        Submission submission = submissionOf(student, progress.step(share, share));
        submission.student = distinctNameOf(student.owner, bearers, taken);
        // An id that several students share, as in a folder made by hand, is nobody's.
        if (idBearers[student.owner.id] == 1)
            submission.id = student.owner.id;
        for (const auto [part, students] : context.owners.asKeyValueRange()) {
            if (students.contains(student.owner.student))
                submission.assignedParts << part;
        }
        submission.source = context.path;
        submission.storage = copy.storage();
        submissions << submission;
    }
    markStarters(submissions);

    // One order for every language, in which "Álvaro" is among the A's.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(submissions, collator, &Submission::student);
    progress.report(1, 1);
    return submissions;
}

} // namespace

ClassSubmissions readClass(const SourceContext &context, const Progress &progress)
{
    const bool isFolder = QFileInfo(context.path).isDir();
    std::unique_ptr<FileSource> source;
    if (isFolder)
        source = std::make_unique<FolderSource>(context.path, progress.step(0, 0));
    else
        source = std::make_unique<ArchiveSource>(context.path, progress.step(0, 0));

    const ClassSplit split = splitAmongStudents(*source, context, progress.step(0, 0.8));
    ClassSubmissions found{submissionsOf(split.copy, context, progress.step(0.8, 1)),
                           split.skipped};
    const auto holdsNoBot = [](const Submission &each) {
        return each.problem && each.problem->kind == Fault::Kind::NoBot;
    };
    if (isFolder && !split.isFromSite && std::ranges::all_of(found.submissions, holdsNoBot))
        return {};
    return found;
}

ClassSubmissions readSingleFile(const QString &path, const Place &owner, const Progress &progress)
{
    const QFileInfo file(path);
    FolderSource source(path, progress.step(0, 0));
    const auto place = [&](const SourceEntry & /*entry*/) { return QList{owner}; };
    const ClassCopy copy(source, file.fileName(), place, progress.step(0, 0.9));
    return {submissionsOf(copy, {file.absoluteFilePath()}, progress.step(0.9, 1))};
}

} // namespace jokenpo
