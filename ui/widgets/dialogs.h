#pragma once

#include "game_files/csv_writer.h"

#include <QCoreApplication>
#include <QDialog>

namespace jokenpo {

/// Dialogs that run no event loop of their own. A callback comes only if the user goes ahead, and
/// while `parent` lives. Messages are plain text.
class Dialogs
{
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    using OnPath = std::function<void(const QString &)>;
    using OnPaths = std::function<void(const QStringList &)>;

    /// Cancel is the default. Any answer but `action` calls `goBack`.
    static QDialog *confirm(
        QWidget *parent, const QString &question, const QString &action,
        const std::function<void()> &goAhead, const std::function<void()> &goBack = [] {});
    /// Puts `content` in a dialog that deletes itself, above Cancel and a button for `action`,
    /// which it returns. With no action there is only Close.
    static QPushButton *setUpForm(QDialog *dialog, const QString &title, QLayout *content,
                                  const QString &action);
    static void inform(QWidget *parent, const QString &message);
    static void askToSave(QWidget *parent, const QString &question,
                          const std::function<void()> &save, const std::function<void()> &discard);

    // For these four, the path has its suffix and the user has agreed to replace whatever is there.

    /// Offers CSV for a spreadsheet in either language, the current one first.
    static void saveSheet(QWidget *parent, const QString &suggestedName,
                          const std::function<void(const QString &, CsvStyle)> &save);
    static void savePicture(QWidget *parent, const QString &suggestedName, const OnPath &save);
    static void saveBackup(QWidget *parent, const OnPath &save);
    static void saveTableBot(QWidget *parent, const QString &suggestedPath, const OnPath &save);

    static void openBackup(QWidget *parent, const OnPath &open);
    static void openWorksheet(QWidget *parent, const OnPath &open);
    static void openBot(QWidget *parent, const OnPath &open);
    static void openTableBot(QWidget *parent, const QString &folder, const OnPath &open);
    /// Asks for bots' files and classes' zips.
    static void openEntrants(QWidget *parent, const OnPaths &open);
    static void openGameFiles(QWidget *parent, const OnPaths &open);
    static void chooseFolder(QWidget *parent, const QString &title, const OnPath &use);
};

} // namespace jokenpo
