#include "players/submissions/class_reader.h"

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

Submission submissionOf(const StudentFolder &student, const Progress &progress)
{
    Submission submission{.isInMoodle = student.owner().isInMoodle, .folder = student.folder()};
    const QMap<QString, QByteArray> &files = student.files();
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const auto [file, hash] : files.asKeyValueRange())
        digest.addData(file.toUtf8() + '\0' + hash);
    submission.digest = digest.result();
    listCandidates(submission, files.keys(), progress);

    const QStringList &candidates = submission.candidates;
    if (const std::optional<ArchiveProblem> &problem = student.problem()) {
        submission.problem = Fault::of(*problem);
    } else if (holdsMoodleClass(files.keys())) {
        submission.problem =
            Fault::of(ArchiveProblem{ArchiveProblem::Kind::HoldsAClass, student.owner().student});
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

BotLookup studentsOf(const ClassCopy &copy, const SourceContext &context, const Progress &progress)
{
    QHash<QString, int> bearers;
    QHash<QString, int> idBearers;
    for (const StudentFolder &student : copy.students) {
        ++bearers[Submission::keyOf(student.owner().student.simplified())];
        ++idBearers[student.owner().id];
    }

    QList<Submission> submissions;
    QSet<QString> taken;
    for (const StudentFolder &student : copy.students) {
        const double share =
            static_cast<double>(submissions.size()) / static_cast<double>(copy.students.size());
        Submission submission = submissionOf(student, progress.step(share, share));
        submission.student = distinctNameOf(student.owner(), bearers, taken);
        // An id that several students share, as in a folder made by hand, is nobody's.
        if (idBearers[student.owner().id] == 1)
            submission.id = student.owner().id;
        for (const auto [part, students] : context.owners.asKeyValueRange()) {
            if (students.contains(student.owner().student))
                submission.assignedParts << part;
        }
        submission.source = context.path;
        submission.storage = copy.storage;
        submissions << submission;
    }
    markStarters(submissions);

    // One order for every language, in which "Álvaro" is among the A's.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(submissions, collator, &Submission::student);
    BotLookup found{.warning = BotLookup::skippedWarning(copy.skipped)};
    for (const Submission &submission : std::as_const(submissions))
        found.bots << PlayerRef::fromSubmission(submission);
    progress.report(1, 1);
    return found;
}

} // namespace

BotLookup readClass(const SourceContext &context, const Progress &progress)
{
    const ClassCopy copy = splitAmongStudents(context, progress.step(0, 0.8));
    BotLookup found = studentsOf(copy, context, progress.step(0.8, 1));
    const auto holdsNoBot = [](const PlayerRef &student) {
        const std::optional<Fault> &problem = student.submission()->problem;
        return problem && problem->kind == Fault::Kind::NoBot;
    };
    if (QFileInfo(context.path).isDir() && !copy.isFromSite
        && std::ranges::all_of(found.bots, holdsNoBot))
        return {};
    return found;
}

BotLookup readSingleFile(const QString &path, const Place &owner, const Progress &progress)
{
    FolderSource source(path, progress.step(0, 0));
    const auto place = [&](const SourceEntry & /*entry*/) { return QList{owner}; };
    const ClassCopy copy = ClassCopy::of(source, place, progress.step(0, 0.9));
    return studentsOf(copy, {QFileInfo(path).absoluteFilePath()}, progress.step(0.9, 1));
}

} // namespace jokenpo
