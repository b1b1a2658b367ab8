#pragma once

#include "external/fault.h"

#include <QStringList>

#include <memory>

class QTemporaryDir;

namespace jokenpo {

/// What one student handed in.
struct Submission
{
    QString student; ///< Not empty, and different for each submission of a source.
    QString id;      ///< What the download's site knows the student by. It may be empty.
    QString source;  ///< The absolute path of the class's zip or folder.

    /// The bot, relative to `folder`, or empty if there is a `problem`. Like a candidate, it may
    /// name a class in a jar, as Program::location does.
    QString file;
    std::optional<Fault> problem; ///< Why there is no bot to run.

    // A submission from a stored tournament has none of the members below.

    QString folder;         ///< A private copy of the student's files, with their zips unpacked.
    QStringList candidates; ///< Everything in `folder` that could be run as a bot, best first.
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

    bool operator==(const Submission &) const = default;
};

} // namespace jokenpo
