#pragma once

#include "game_files/csv_writer.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace jokenpo {

/// Dialogs that run no event loop of their own. A callback comes only if the user goes ahead, and
/// while `parent` lives.
class Dialogs
{
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    struct FileToSave
    {
        QString title;
        QStringList filters;
        QString pattern; ///< A name that does not match it gets the suffix of the suggested one.
        QString suggestedPath;
    };

    /// Opens a file dialog so that a typed path gives that path alone. Qt's own dialog selects each
    /// folder along it, and would otherwise answer with those too.
    static void openForTyping(QFileDialog *dialog);

    /// Cancel is the default. The question is plain text. Any other answer calls `goBack`.
    static QDialog *confirm(
        QWidget *parent, const QString &question, const QString &action,
        const std::function<void()> &goAhead, const std::function<void()> &goBack = [] {});

    /// The message is plain text.
    static void inform(QWidget *parent, const QString &message);

    /// The path has its suffix, and the user has agreed to replace whatever is there.
    static void
    saveFile(QWidget *parent, const FileToSave &file,
             const std::function<void(const QString &path, const QString &filter)> &save);

    /// Offers CSV for a spreadsheet in either language, the current one first.
    static void saveSheet(QWidget *parent, const QString &suggestedName,
                          const std::function<void(const QString &, CsvStyle)> &save);

    static void savePicture(QWidget *parent, const QString &suggestedName,
                            const std::function<void(const QString &)> &save);

    static void saveBackup(QWidget *parent, const std::function<void(const QString &)> &save);
    static void openBackup(QWidget *parent, const std::function<void(const QString &)> &open);

    static void openBot(QWidget *parent, const std::function<void(const QString &)> &open);

    /// Asks for bots' files and classes' zips.
    static void openEntrants(QWidget *parent, const std::function<void(const QStringList &)> &open);

    static void chooseFolder(QWidget *parent, const QString &title,
                             const std::function<void(const QString &)> &use);

    static void openGameFiles(QWidget *parent,
                              const std::function<void(const QStringList &)> &open);

private:
    static QStringList botFilters();
};

} // namespace jokenpo
