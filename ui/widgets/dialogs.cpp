#include "ui/widgets/dialogs.h"

#include <QDate>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QStringList &filters)
{
    auto *dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

void openForSaving(QFileDialog *dialog, const QString &suggestedName)
{
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    Dialogs::openForTyping(dialog);
}

} // namespace

void Dialogs::openForTyping(QFileDialog *dialog)
{
    dialog->open();
    auto *field = dialog->findChild<QLineEdit *>(u"fileNameEdit"_s);
    auto *list = dialog->findChild<QListView *>(u"listView"_s);
    if (!field || !list) // A desktop's dialog has neither.
        return;
    QObject::connect(field, &QLineEdit::textChanged, list, [=] {
        if (field->hasFocus())
            list->clearSelection();
    });
}

QDialog *Dialogs::confirm(QWidget *parent, const QString &question, const QString &action,
                          const std::function<void()> &goAhead)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                                QMessageBox::Cancel, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *button = box->addButton(action, QMessageBox::DestructiveRole);
    button->setObjectName(u"confirm"_s);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(button, &QPushButton::clicked, parent, goAhead, Qt::QueuedConnection);
    box->open();
    return box;
}

void Dialogs::saveSheet(QWidget *parent, const QString &suggestedName,
                        const std::function<void(const QString &, CsvStyle)> &save)
{
    const QString english = tr("CSV for a spreadsheet in English (*.csv)");
    const QString portuguese = tr("CSV for a spreadsheet in Portuguese (*.csv)");
    const bool isPortuguese = QLocale().language() == QLocale::Portuguese;
    QFileDialog *dialog = makeFileDialog(parent, tr("Export as CSV"),
                                         isPortuguese ? QStringList{portuguese, english}
                                                      : QStringList{english, portuguese});
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &path) {
        save(path, dialog->selectedNameFilter() == portuguese ? CsvStyle::PortugueseSheet
                                                              : CsvStyle::EnglishSheet);
    });
    openForSaving(dialog, suggestedName);
}

void Dialogs::savePicture(QWidget *parent, const QString &suggestedName,
                          const std::function<void(const QString &)> &save)
{
    QFileDialog *dialog =
        makeFileDialog(parent, tr("Save as a picture"), {tr("PNG pictures (*.png)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    openForSaving(dialog, suggestedName);
}

void Dialogs::saveBackup(QWidget *parent, const std::function<void(const QString &)> &save)
{
    QFileDialog *dialog =
        makeFileDialog(parent, tr("Back up the history"), {tr("Jokenpo histories (*.sqlite*)")});
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, save);
    openForSaving(dialog, u"jokenpo-%1.sqlite"_s.arg(QDate::currentDate().toString(Qt::ISODate)));
}

void Dialogs::openBackup(QWidget *parent, const std::function<void(const QString &)> &open)
{
    QFileDialog *dialog =
        makeFileDialog(parent, tr("Restore the history"),
                       {tr("Jokenpo histories (*.sqlite*)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open, Qt::QueuedConnection);
    openForTyping(dialog);
}

void Dialogs::openBots(QWidget *parent, QFileDialog::FileMode mode,
                       const std::function<void(const QStringList &)> &open)
{
    // A program has no suffix to filter by, so all files come first.
    QFileDialog *dialog =
        makeFileDialog(parent, tr("Choose bots that you trust: they run with your rights"),
                       {tr("All files (*)"), tr("Table bots (*.jokenpo)")});
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, open);
    openForTyping(dialog);
}

void Dialogs::openGameFiles(QWidget *parent, const std::function<void(const QStringList &)> &open)
{
    QFileDialog *dialog =
        makeFileDialog(parent, tr("Import games"),
                       {tr("Game files (*.csv *.tsv *.txt *.log)"), tr("All files (*)")});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, open, Qt::QueuedConnection);
    openForTyping(dialog);
}

} // namespace jokenpo
