#include "players/submissions/class_reader.h"

#include "platform/temporary_folder.h"
#include "players/submissions/archive_source.h"
#include "players/submissions/bot_choice.h"
#include "players/submissions/class_copy.h"
#include "players/submissions/file_names.h"
#include "players/submissions/folder_source.h"
#include "players/submissions/size_limits.h"

#include <QCollator>
#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>
#include <tuple>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// The student's files that most of the class has too, with the same path and contents.
QSet<QString> starterFilesOf(const ClassCopy::Student &student, const ClassCopy &copy)
{
    QSet<QString> starters;
    for (const auto [file, hash] : student.files.files().asKeyValueRange()) {
        qsizetype owners = 0;
        for (const ClassCopy::Student &other : copy.students())
            owners += other.files.files().value(file) == hash ? 1 : 0;
        if (owners > 1 && 2 * owners > std::ssize(copy.students()))
            starters << file;
    }
    return starters;
}

QStringList candidateNames(const QList<Candidate> &candidates)
{
    QStringList names;
    for (const Candidate &candidate : candidates)
        names << candidate.name();
    return names;
}

bool holdsMoodleClass(const QStringList &files)
{
    QSet<QString> students;
    for (const QString &file : files) {
        for (const QString &name : file.split(u'/')) {
            if (const std::optional<NamedFile> named = readMoodleName(name))
                students << named->student + named->id;
        }
    }
    return students.size() > 1;
}

Submission submissionOf(const ClassCopy::Student &student, const ClassCopy &copy)
{
    Submission submission{.folder = student.files.folder(), .storage = copy.storage()};
    const QMap<QString, QByteArray> &files = student.files.files();
    QCryptographicHash digest(QCryptographicHash::Sha256);
    for (const auto [file, hash] : files.asKeyValueRange())
        digest.addData(file.toUtf8() + '\0' + hash);
    submission.digest = digest.result();

    const QStringList otherEntrants =
        candidateNames(rivalsAmong(student.candidates, files, starterFilesOf(student, copy)));
    QList<Candidate> ranked = student.candidates;
    std::ranges::sort(ranked, {}, [](const Candidate &each) {
        return std::tuple(each.isTest, -static_cast<int>(each.likeness), each.name());
    });
    submission.candidates = otherEntrants + candidateNames(ranked);
    submission.candidates.removeDuplicates();

    if (const std::optional<ArchiveProblem> &problem = student.files.problem())
        submission.problem = Fault::of(*problem);
    else if (holdsMoodleClass(files.keys()))
        submission.problem =
            Fault::of(ArchiveProblem{ArchiveProblem::Kind::HoldsAClass, student.name});
    else if (otherEntrants.isEmpty())
        submission.problem = Fault{.kind = Fault::Kind::NoBot, .quote = shortList(files.keys())};
    else if (otherEntrants.size() > 1)
        submission.problem =
            Fault{.kind = Fault::Kind::SeveralBots, .quote = shortList(otherEntrants)};
    else
        submission.file = otherEntrants.front();
    return submission;
}

/// Students of the same name get their id or, failing that, a number.
QString distinctNameOf(const ClassCopy::Student &student, const ClassCopy &copy,
                       const QList<Submission> &earlier)
{
    const auto shownName = [](const ClassCopy::Student &each) {
        return each.name.trimmed().isEmpty() ? u"?"_s : each.name.simplified();
    };
    QString name = shownName(student);
    const auto keyOfStudent = [&](const ClassCopy::Student &each) {
        return Submission::keyOf(shownName(each));
    };
    const auto keyOfEarlier = [](const Submission &each) {
        return Submission::keyOf(each.student);
    };
    if (std::ranges::count(copy.students(), Submission::keyOf(name), keyOfStudent) > 1
        && !student.id.isEmpty())
        name += u" (%1)"_s.arg(student.id);
    QString distinct = name;
    for (int number = 2; std::ranges::count(earlier, Submission::keyOf(distinct), keyOfEarlier) > 0;
         ++number)
        distinct = name + u" (%1)"_s.arg(number);
    return distinct;
}

ClassSubmissions submissionsOf(const ClassCopy &copy, const QString &source,
                               const Progress &progress)
{
    ClassSubmissions found{.skipped = copy.skipped()};
    for (const ClassCopy::Student &student : copy.students()) {
        progress.report(found.submissions.size(), std::ssize(copy.students()));
        Submission submission = submissionOf(student, copy);
        submission.student = distinctNameOf(student, copy, found.submissions);
        // An id that several students share, as in a folder made by hand, is nobody's.
        if (std::ranges::count(copy.students(), student.id, &ClassCopy::Student::id) == 1)
            submission.id = student.id;
        submission.source = source;
        found.submissions << submission;
    }
    // One order for every language, in which "Álvaro" is among the A's.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(found.submissions, collator, &Submission::student);
    progress.report(1, 1);
    return found;
}

bool isNamedLikeAPerson(const QString &name)
{
    static const QRegularExpression firstName(uR"(^\p{Lu}\p{Ll}+$)"_s);
    return looksLikeFullName(name) || name.contains(firstName);
}

/// Whether what was read as one student's files is a class after all.
bool holdsSeveralStudents(const ClassCopy::Student &whole, const ClassLayout &layout)
{
    if (whole.files.problem())
        return layout.packageCount() > 1;
    static const QRegularExpression copyMark(uR"(( - | )(copy|c[oó]pia)$)"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    QSet<QString> places;
    for (const Candidate &candidate : whole.candidates) {
        if (candidate.likeness == Candidate::Likeness::Bot && !candidate.isTest
            && !isHelperAmong(candidate, whole.candidates))
            places << stemOf(candidate.file.section(u'/', 0, 0)).remove(copyMark);
    }
    // A student may well hand in two versions, or more that are named as versions are.
    static const QRegularExpression versionName(
        uR"(^(?:[\W_\d]|my|meu|bot|rob[oô]|agente?|main|player|jogador|v|vers(?:ion|[aã]o)|final|old|new|nov[oa]|antig[oa])+$)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const auto isVersion = [](const QString &place) {
        // Drive numbers different students' files as "bot(1)".
        return place.contains(versionName) && !place.endsWith(u')');
    };
    constexpr qsizetype maxVersions = 5;
    if (places.size() <= maxVersions && isNamedLikeAPerson(layout.soleStudent())
        && std::ranges::all_of(places, isVersion))
        return false;
    return places.size() > (looksLikeFullName(layout.soleStudent()) ? 2 : 1);
}

/// A platform's download that is alone in a folder, or was zipped again.
std::optional<ClassCopy> copyOfWrappedDownload(FileSource &source, const Progress &progress)
{
    QList<SourceEntry> files = source.entries();
    files.removeIf([](const SourceEntry &entry) { return entry.isFolder; });
    if (files.size() != 1 || !isArchiveName(files.front().path.back()))
        return std::nullopt;
    const QString name = files.front().path.back();
    const auto temporary = makeTemporaryFolder();
    if (!temporary->isValid())
        return std::nullopt;
    StudentFolder holder(temporary->filePath(u"download"_s), name);
    holder.copy(source, files.front(), {name}, progress.step(0, 0));
    std::optional<ArchiveSource> download;
    try {
        download.emplace(holder.folder() + u'/' + name, progress.step(0, 0));
    } catch (const ArchiveError &) {
        return std::nullopt; // It is reported when it is read as a student's.
    }
    const ClassLayout layout(download->entries(), stemOf(name), true);
    if (!layout.isFromPlatform() || layout.shape() != ClassLayout::Shape::Class)
        return std::nullopt;
    return ClassCopy(*download, name, std::bind_front(&ClassLayout::placeOf, &layout), progress);
}

ClassCopy copyOf(FileSource &source, const QString &name, const ClassLayout &layout,
                 const Progress &progress)
{
    if (!layout.isFromPlatform()) {
        if (std::optional<ClassCopy> copy = copyOfWrappedDownload(source, progress))
            return std::move(*copy);
    }
    const auto inClass = [&](const SourceEntry &entry) { return layout.placeOf(entry); };
    if (layout.shape() == ClassLayout::Shape::Class)
        return {source, name, inClass, progress};

    const auto alone = [&](const SourceEntry &entry) {
        return ClassLayout::Place{.student = layout.soleStudent(),
                                  .id = layout.soleId(),
                                  .path = layout.unwrapped(entry)};
    };
    ClassCopy copy(source, name, alone, progress.step(0, 0.5));
    if (copy.students().empty())
        return copy;
    const ClassCopy::Student &whole = copy.students().front();
    if (layout.shape() == ClassLayout::Shape::Unsure && holdsSeveralStudents(whole, layout))
        return {source, name, inClass, progress.step(0.5, 1)};
    return copy;
}

ClassSubmissions readArchive(const QFileInfo &file, const Progress &progress)
{
    ArchiveSource source(file.filePath(), progress.step(0, 0));
    const QString name = tidyFileName(file.fileName());
    const ClassLayout layout(source.entries(), stemOf(name), true);
    const ClassCopy copy = copyOf(source, name, layout, progress.step(0, 0.9));
    // A problem in the only submission refuses the whole archive.
    if (layout.shape() != ClassLayout::Shape::Class && copy.students().size() == 1) {
        if (const std::optional<ArchiveProblem> &problem = copy.students().front().files.problem())
            throw ArchiveError(*problem);
    }
    return submissionsOf(copy, file.filePath(), progress.step(0.9, 1));
}

ClassSubmissions readFolder(const QFileInfo &folder, const Progress &progress)
{
    FolderSource source(folder.filePath(), progress.step(0, 0));
    const QString name = tidyFileName(folder.fileName());
    const ClassLayout layout(source.entries(), name, false);
    const ClassCopy copy = copyOf(source, name, layout, progress.step(0, 0.9));
    const auto holdsNoBot = [](const ClassCopy::Student &student) {
        return student.candidates.isEmpty() && !student.files.problem();
    };
    if (!layout.isFromPlatform() && std::ranges::all_of(copy.students(), holdsNoBot))
        return {};
    return submissionsOf(copy, folder.filePath(), progress.step(0.9, 1));
}

} // namespace

ClassSubmissions readClass(const QString &path, const Progress &progress)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return info.isDir() ? readFolder(info, progress) : readArchive(info, progress);
}

ClassSubmissions readSingleFile(const QString &path, const NamedFile &owner,
                                const Progress &progress)
{
    const QFileInfo file(path);
    FolderSource source(path, progress.step(0, 0));
    const auto place = [&](const SourceEntry & /*entry*/) {
        return ClassLayout::Place{.student = owner.student, .id = owner.id, .path = {owner.file}};
    };
    const ClassCopy copy(source, file.fileName(), place, progress.step(0, 0.9));
    return submissionsOf(copy, file.absoluteFilePath(), progress.step(0.9, 1));
}

} // namespace jokenpo
