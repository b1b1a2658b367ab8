#pragma once

#include <QRegularExpression>

#include <optional>
#include <span>

namespace jokenpo {

/// Whose a file is, and where it goes in their folder.
struct Place
{
    QString student;
    QString id;       ///< What the site knows the student by. It may be empty.
    QStringList path; ///< Empty for the student's folder itself.
    QString attempt;  ///< When it was handed in, where a download holds every attempt.
    bool isInMoodle = false;
    bool isAlone = false; ///< It is all that its owner handed in, even if another has that name.
};

/// One way in which a site names the files of its download.
struct Site
{
    enum class Kind : std::uint8_t { Moodle, Brightspace, GitHub, Canvas, Google };

    Kind kind;
    const char *example;
    /// It has the groups `name` and `file`, and may have `id`, `time` and `suffix`.
    QRegularExpression pattern;

    /// The pattern of a flat download takes a file's name. Any other takes a path that starts with
    /// the folder around the download, and in which a folder ends in a slash.
    [[nodiscard]] bool isFlat() const { return kind == Kind::Canvas || kind == Kind::Google; }
    [[nodiscard]] std::optional<Place> read(const QString &path) const;
};

/// The most distinctive first.
std::span<const Site> allSites();

/// Whose a single file is, if its name has a site's id, or is that of one of these students, alone
/// or as Google would write it. The student is then spelled as in `students`.
std::optional<Place> ownerAmong(const QString &file, const QStringList &students);

/// Reads a Place::attempt, such as "Mar 2, 2026 1040 PM" or "2 March, 2026 1040 PM". It may be
/// invalid.
QDateTime timeOfAttempt(const QString &attempt);

/// Whether it is written like a full name: two or more words, the first and last capitalised.
bool looksLikeFullName(const QString &text);

/// "bot.py" for "bot(1).py", as Google Drive numbers files of the same name.
QString withoutCopyNumber(const QString &file);

} // namespace jokenpo
