#pragma once

#include "external/fault.h"

#include <QMap>
#include <QStringList>

#include <memory>

class QTemporaryDir;

namespace jokenpo {

/// What one student handed in.
struct Submission
{
    QString student; ///< Not empty, and different for each submission of a source.
    QString id;      ///< What the download's site knows the student by. It may be empty.
    bool isInMoodle = false;
    QString source; ///< The absolute path of the class's zip or folder.

    /// The bot, relative to `folder`, or empty if there is a `problem`. Like a candidate, it may
    /// name a class in a jar, as Program::location does.
    QString file;
    std::optional<Fault> problem; ///< Why there is no bot to run.

    bool isPicked = false; ///< The teacher has chosen `file`, and so wants it graded.
    /// What the teacher gave to this student from a source whose names do not say.
    QStringList assignedParts;

    // A submission from a stored tournament has these two for its `file` alone.
    QMap<QString, QByteArray> fingerprints; ///< Of the candidates that are tried.
    QStringList starters;                   ///< The candidates that the student was given.

    // It has none of the members below.
    bool needsTrial = false; ///< Its `problem` stands only until the candidates have been tried.

    QString folder;         ///< A private copy of the student's files, with their zips unpacked.
    QStringList candidates; ///< Everything in `folder` that could be run as a bot.
    QByteArray digest;      ///< A hash of the names and contents of the files.
    std::shared_ptr<const QTemporaryDir> storage; ///< Keeps `folder` in existence.

    /// Equal for two spellings of a name that differ only in case, accents or what joins its words.
    static QString keyOf(const QString &student);

    /// `student` without the id that tells namesakes apart.
    [[nodiscard]] QString bareName() const;
    /// "NAME (ID)"
    [[nodiscard]] QString nameWithId() const;
    /// Ids decide if both have one, and otherwise names do.
    [[nodiscard]] bool isBySameStudent(const Submission &other) const;

    [[nodiscard]] bool hasFiles() const { return !folder.isEmpty(); }
    /// Whether it has several candidates, or a jar, which may hold several players.
    [[nodiscard]] bool offersChoice() const;
    /// Whether this is a candidate, or a class in one.
    [[nodiscard]] bool offers(const QString &candidate) const;
    [[nodiscard]] QByteArray fingerprint() const;
    /// Whether `file` is a starter that the teacher has not accepted.
    [[nodiscard]] bool isStarter() const { return !isPicked && starters.contains(file); }

    bool operator==(const Submission &) const = default;
};

} // namespace jokenpo
