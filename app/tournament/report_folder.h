#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QSet>

namespace jokenpo {

/// The folder of a report. It hands out file names that are valid on Linux and Windows, differ in
/// more than letter case, and belong to no file of the user's.
class ReportFolder
{
    Q_DECLARE_TR_FUNCTIONS(ReportFolder)

public:
    /// Tells from its first bytes whether a file is from an earlier report, and so may be replaced.
    using OwnFileTest = bool (*)(const QByteArray &start);

    explicit ReportFolder(const QString &path);

    /// A name made from `title`, which may be any text, and `suffix`, such as ".html".
    QString claimName(const QString &title, const QString &suffix, OwnFileTest isOwnFile);

    [[nodiscard]] QString pathOf(const QString &name) const { return m_folder.filePath(name); }

    /// These throw Error.
    void create() const;
    void write(const QString &name, const QByteArray &content) const;

private:
    [[nodiscard]] bool isFree(const QString &name, OwnFileTest isOwnFile) const;

    QDir m_folder;
    QSet<QString> m_claimed; ///< With their case folded.
};

} // namespace jokenpo
