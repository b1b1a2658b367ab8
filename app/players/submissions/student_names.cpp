#include "players/submissions/student_names.h"

#include "players/submission.h"
#include "players/submissions/file_names.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr auto googleSeparator = " - "_L1;

std::optional<NamedFile> splitGoogleName(const QString &file, bool isStudentFirst)
{
    // Drive numbers the files that have the same name.
    static const QRegularExpression copyNumber(uR"( ?\((\d+)\)$)"_s);
    QString stem = stemOf(file);
    const QString suffix = file.sliced(stem.size());
    const QString copy = copyNumber.match(stem).captured();
    stem.chop(copy.size());
    const qsizetype at =
        isStudentFirst ? stem.indexOf(googleSeparator) : stem.lastIndexOf(googleSeparator);
    if (at < 0)
        return std::nullopt;
    const QString before = stem.first(at).trimmed();
    const QString after = stem.sliced(at + googleSeparator.size()).trimmed();
    if (before.isEmpty() || after.isEmpty())
        return std::nullopt;
    return NamedFile{.student = isStudentFirst ? before : after,
                     .file = (isStudentFirst ? after : before) + copy + suffix};
}

} // namespace

std::optional<NamedFile> readMoodleName(const QString &name)
{
    // The group of those who are in no group has no id.
    static const QRegularExpression pattern(
        uR"(^(.+?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*)|(\..+))?$)"_s);
    static const QRegularExpression anonymous(uR"((^|-)Participante?$)"_s);
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    NamedFile named{match.captured(1), match.captured(2), match.captured(3)};
    if (named.student.contains(anonymous))
        named.student += u' ' + named.id;
    // What is left must be a name, and not a way out of the student's folder.
    if (named.file.startsWith(u'.') || match.hasCaptured(4))
        named.file = name;
    return named;
}

std::optional<NamedFile> ownerAmong(const QString &file, const QStringList &students)
{
    for (std::optional<NamedFile> named :
         {readMoodleName(file), splitGoogleName(file, true), splitGoogleName(file, false),
          std::optional(NamedFile{.student = stemOf(file), .file = file})}) {
        if (!named || named->file.isEmpty() || named->file.startsWith(u'.'))
            continue;
        if (!named->id.isEmpty() && !students.isEmpty())
            return named;
        const auto owner =
            std::ranges::find(students, Submission::keyOf(named->student), Submission::keyOf);
        if (owner != students.end()) {
            named->student = *owner;
            return named;
        }
    }
    return std::nullopt;
}

GoogleNames::GoogleNames(const QStringList &files)
{
    const auto evidence = [&](bool isStudentFirst) {
        QSet<QString> students;
        for (const QString &file : files) {
            if (const auto named = splitGoogleName(file, isStudentFirst))
                students << named->student;
        }
        return std::pair(std::ranges::count_if(students, looksLikeFullName), students.size());
    };
    m_isStudentFirst = evidence(true) >= evidence(false);
}

std::optional<NamedFile> GoogleNames::read(const QString &file) const
{
    std::optional<NamedFile> named = splitGoogleName(file, m_isStudentFirst);
    // A student may have named their file the other way round.
    const std::optional<NamedFile> reversed = splitGoogleName(file, !m_isStudentFirst);
    if (named && reversed && !named->student.contains(u' ') && named->student.front().isLower()
        && looksLikeFullName(reversed->student))
        named = reversed;
    if (named && named->file.startsWith(u'.'))
        named->file = file;
    return named;
}

std::optional<QString> gitHubAssignmentOf(const QString &folder)
{
    static const QRegularExpression pattern(
        uR"(^(.+)-(submissions|\d\d-\d\d-\d{4}-\d\d-\d\d-\d\d)$)"_s);
    const QRegularExpressionMatch match = pattern.match(folder);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString repositoryPrefixOf(const QStringList &folders, const QString &parent)
{
    if (const std::optional<QString> assignment = gitHubAssignmentOf(parent))
        return *assignment + u'-';
    if (folders.size() < 2)
        return {};
    QString prefix = folders.front();
    const auto isShared = [&](const QString &folder) {
        // "group-1" and "group-2" are better names than "1" and "2".
        return folder.startsWith(prefix) && folder.size() > prefix.size() + 1
               && !folder.contains(u' ')
               && std::ranges::any_of(folder.sliced(prefix.size()),
                                      [](QChar character) { return character.isLetter(); });
    };
    while (!prefix.isEmpty() && !(prefix.endsWith(u'-') && std::ranges::all_of(folders, isShared)))
        prefix.chop(1);
    return prefix;
}

bool looksLikeFullName(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(^[\p{Lu}\p{Lo}][\p{L}'’.-]*( [\p{L}'’.-]+)* [\p{Lu}\p{Lo}][\p{L}'’.-]+$)"_s);
    return text.contains(pattern);
}

} // namespace jokenpo
