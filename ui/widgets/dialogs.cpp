#include "ui/widgets/dialogs.h"

#include <QDate>
#include <QDir>
#include <QFileInfo>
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
                          const std::function<void()> &goAhead, const std::function<void()> &goBack)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                                QMessageBox::Cancel, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *button = box->addButton(action, QMessageBox::DestructiveRole);
    button->setObjectName(u"confirm"_s);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(button, &QPushButton::clicked, parent, goAhead, Qt::QueuedConnection);
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (box->clickedButton() != button)
            goBack();
    });
    box->open();
    return box;
}

void Dialogs::inform(QWidget *parent, const QString &message)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), message,
                                QMessageBox::Ok, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Ok);
    box->open();
}

void Dialogs::saveFile(QWidget *parent, const FileToSave &file,
                       const std::function<void(const QString &, const QString &)> &save)
{
    const QFileInfo suggested(file.suggestedPath);
    QFileDialog *dialog = makeFileDialog(parent, file.title, file.filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (suggested.fileName() != file.suggestedPath)
        dialog->setDirectory(suggested.path());
    dialog->selectFile(suggested.fileName());

    // Not setDefaultSuffix(): it skips a name with a dot in it, and with a desktop's dialog it is
    // applied after the check for a file of that name.
    const auto addSuffix = [=](const QString &chosen, const QString &filter) {
        const bool hasSuffix = QDir::match(file.pattern, QFileInfo(chosen).fileName());
        const QString path = hasSuffix ? chosen : chosen + u'.' + suggested.suffix();
        if (hasSuffix || !QFileInfo::exists(path)) {
            save(path, filter);
            return;
        }
        confirm(parent, tr("'%1' already exists. Replace it?").arg(QFileInfo(path).fileName()),
                tr("Replace"), [=] { save(path, filter); });
    };
    // The question waits until the dialog has closed, so the filter is read now.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &chosen) {
        QMetaObject::invokeMethod(
            parent, [=, filter = dialog->selectedNameFilter()] { addSuffix(chosen, filter); },
            Qt::QueuedConnection);
    });
    openForTyping(dialog);
}

void Dialogs::saveSheet(QWidget *parent, const QString &suggestedName,
                        const std::function<void(const QString &, CsvStyle)> &save)
{
    const QString english = tr("CSV for a spreadsheet in English (*.csv)");
    const QString portuguese = tr("CSV for a spreadsheet in Portuguese (*.csv)");
    const bool isPortuguese = QLocale().language() == QLocale::Portuguese;
    const QStringList filters =
        isPortuguese ? QStringList{portuguese, english} : QStringList{english, portuguese};
    saveFile(parent, {tr("Export as CSV"), filters, u"*.csv"_s, suggestedName},
             [=](const QString &path, const QString &filter) {
                 save(path,
                      filter == portuguese ? CsvStyle::PortugueseSheet : CsvStyle::EnglishSheet);
             });
}

void Dialogs::savePicture(QWidget *parent, const QString &suggestedName,
                          const std::function<void(const QString &)> &save)
{
    saveFile(parent,
             {tr("Save as a picture"), {tr("PNG pictures (*.png)")}, u"*.png"_s, suggestedName},
             [save](const QString &path, const QString & /*filter*/) { save(path); });
}

void Dialogs::saveBackup(QWidget *parent, const std::function<void(const QString &)> &save)
{
    const QString name = u"jokenpo-%1.sqlite"_s.arg(QDate::currentDate().toString(Qt::ISODate));
    saveFile(
        parent,
        {tr("Back up the history"), {tr("Jokenpo histories (*.sqlite*)")}, u"*.sqlite*"_s, name},
        [save](const QString &path, const QString & /*filter*/) { save(path); });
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

QStringList Dialogs::botFilters()
{
    // A program has no suffix to filter by, so all files come first.
    return {tr("All files (*)"), tr("Bots (*.py *.js *.c *.cpp *.java *.jar *.jokenpo)"),
            tr("Table bots (*.jokenpo)")};
}

void Dialogs::openBot(QWidget *parent, const std::function<void(const QString &)> &open)
{
    QFileDialog *dialog = makeFileDialog(parent, tr("Choose a bot"), botFilters());
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open, Qt::QueuedConnection);
    openForTyping(dialog);
}

void Dialogs::openEntrants(QWidget *parent, const std::function<void(const QStringList &)> &open)
{
    QStringList filters = botFilters();
    filters.insert(1, tr("A class's submissions (*.zip)"));
    QFileDialog *dialog = makeFileDialog(parent, tr("Choose a class's zip, or bots"), filters);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, open);
    openForTyping(dialog);
}

void Dialogs::chooseFolder(QWidget *parent, const QString &title,
                           const std::function<void(const QString &)> &use)
{
    QFileDialog *dialog = makeFileDialog(parent, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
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
