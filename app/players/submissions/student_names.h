#pragma once

#include <QStringList>

#include <optional>

// How the platforms put a student's name into the name of a file or a folder.

namespace jokenpo {

struct NamedFile
{
    QString student;
    QString id;   ///< Tells students of the same name apart. It may be empty.
    QString file; ///< The name that the student gave the file. Empty for a folder.
};

/// Reads "NAME_ID_assignsubmission_file", and a file's name that follows it after a "_".
std::optional<NamedFile> readMoodleName(const QString &name);

/// Google writes "STUDENT - FILE.py" for a copy of the teacher's file, and "FILE - STUDENT.py" for
/// an upload to a form. The files of a class together show which it is.
class GoogleNames
{
public:
    explicit GoogleNames(const QStringList &files);

    [[nodiscard]] std::optional<NamedFile> read(const QString &file) const;

private:
    bool m_isStudentFirst = true;
};

/// Whose a single file is, if its name has Moodle's id, or is that of one of these students, alone
/// or as Google would write it. The student is then spelled as in `students`.
std::optional<NamedFile> ownerAmong(const QString &file, const QStringList &students);

/// The assignment's name, if this is a folder in which GitHub Classroom's tools clone a class.
std::optional<QString> gitHubAssignmentOf(const QString &folder);

/// The start that repositories have in common before each login, such as "jokenpo-", or nothing.
QString repositoryPrefixOf(const QStringList &folders, const QString &parent);

/// Whether it is written like a full name: two or more words, the first and last capitalised.
bool looksLikeFullName(const QString &text);

} // namespace jokenpo
