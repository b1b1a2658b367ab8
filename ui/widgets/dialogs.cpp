#include "ui/widgets/dialogs.h"

#include "ui/widgets/layouts.h"
#include "ui/widgets/parts.h"

#include <QDate>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QMessageBox *makeMessageBox(QWidget *parent, const QString &text,
                            QMessageBox::StandardButton defaultButton)
{
    auto *box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), text,
                                defaultButton, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(defaultButton);
    return box;
}

QFileDialog *makeFileDialog(QWidget *parent, const QString &title, const QStringList &filters)
{
    auto *dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

/// Opens a file dialog so that a typed path gives that path alone. Qt's own dialog selects each
/// folder along it, and would otherwise answer with those too.
void openForTyping(QFileDialog *dialog)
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

void askForOne(QWidget *parent, QFileDialog *dialog, const Dialogs::OnPath &use,
               QFileDialog::FileMode mode = QFileDialog::ExistingFile)
{
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use, Qt::QueuedConnection);
    openForTyping(dialog);
}

void askForSeveral(QWidget *parent, QFileDialog *dialog, const Dialogs::OnPaths &use)
{
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, use, Qt::QueuedConnection);
    openForTyping(dialog);
}

/// A name that does not match `pattern` gets the suffix of the suggested one.
void askWhereToSave(QWidget *parent, const QString &title, const QStringList &filters,
                    const QString &pattern, const QString &suggestedPath,
                    const std::function<void(const QString &path, const QString &filter)> &save)
{
    const QFileInfo suggested(suggestedPath);
    QFileDialog *dialog = makeFileDialog(parent, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    if (suggested.fileName() != suggestedPath)
        dialog->setDirectory(suggested.path());
    dialog->selectFile(suggested.fileName());

    // Not setDefaultSuffix(): it skips a name with a dot in it, and with a desktop's dialog it is
    // applied after the check for a file of that name.
    const auto addSuffix = [=](const QString &chosen, const QString &filter) {
        const bool hasSuffix = QDir::match(pattern, QFileInfo(chosen).fileName());
        const QString path = hasSuffix ? chosen : chosen + u'.' + suggested.suffix();
        if (hasSuffix || !QFileInfo::exists(path)) {
            save(path, filter);
            return;
        }
        Dialogs::confirm(
            parent, Dialogs::tr("'%1' already exists. Replace it?").arg(QFileInfo(path).fileName()),
            Dialogs::tr("Replace"), [=] { save(path, filter); });
    };
    // The question waits until the dialog has closed, so the filter is read now.
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &chosen) {
        QMetaObject::invokeMethod(
            parent, [=, filter = dialog->selectedNameFilter()] { addSuffix(chosen, filter); },
            Qt::QueuedConnection);
    });
    openForTyping(dialog);
}

QStringList botFilters()
{
    // A program has no suffix to filter by, so all files come first.
    return {Dialogs::tr("All files (*)"),
            Dialogs::tr("Bots (*.py *.ipynb *.js *.c *.cpp *.java *.jar *.jokenpo)"),
            Dialogs::tr("Table bots (*.jokenpo)")};
}

} // namespace

QDialog *Dialogs::confirm(QWidget *parent, const QString &question, const QString &action,
                          const std::function<void()> &goAhead, const std::function<void()> &goBack)
{
    // A key or a click that was already on its way may ask again before the first box has shown.
    for (QMessageBox *open : parent->window()->findChildren<QMessageBox *>()) {
        if (open->isVisible() && open->text() == question)
            open->reject();
    }
    QMessageBox *box = makeMessageBox(parent, question, QMessageBox::Cancel);
    QPushButton *button = box->addButton(action, QMessageBox::DestructiveRole);
    button->setObjectName(u"confirm"_s);
    QObject::connect(button, &QPushButton::clicked, parent, goAhead, Qt::QueuedConnection);
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (box->clickedButton() != button)
            goBack();
    });
    box->open();
    return box;
}

QPushButton *Dialogs::setUpForm(QDialog *dialog, const QString &title, QLayout *content,
                                const QString &action)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *buttons =
        new QDialogButtonBox(action.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    addItems(new QVBoxLayout(dialog), {{content, 1}, buttons});
    if (action.isEmpty())
        return nullptr;
    QPushButton *button = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    button->setObjectName(u"confirm"_s);
    setStyleRole(button, "primary");
    button->setDefault(true);
    return button;
}

void Dialogs::inform(QWidget *parent, const QString &message)
{
    makeMessageBox(parent, message, QMessageBox::Ok)->open();
}

void Dialogs::askToSave(QWidget *parent, const QString &question, const std::function<void()> &save,
                        const std::function<void()> &discard)
{
    QMessageBox *box = makeMessageBox(parent, question, QMessageBox::Cancel);
    QPushButton *saveButton = box->addButton(tr("Save"), QMessageBox::AcceptRole);
    QPushButton *discardButton = box->addButton(tr("Discard"), QMessageBox::DestructiveRole);
    saveButton->setObjectName(u"saveChanges"_s);
    discardButton->setObjectName(u"discardChanges"_s);
    box->setDefaultButton(saveButton);
    QObject::connect(saveButton, &QPushButton::clicked, parent, save, Qt::QueuedConnection);
    QObject::connect(discardButton, &QPushButton::clicked, parent, discard, Qt::QueuedConnection);
    box->open();
}

void Dialogs::saveSheet(QWidget *parent, const QString &suggestedName,
                        const std::function<void(const QString &, CsvStyle)> &save)
{
    const QString english = tr("CSV for a spreadsheet in English (*.csv)");
    const QString portuguese = tr("CSV for a spreadsheet in Portuguese (*.csv)");
    const bool isPortuguese = QLocale().language() == QLocale::Portuguese;
    const QStringList filters =
        isPortuguese ? QStringList{portuguese, english} : QStringList{english, portuguese};
    askWhereToSave(parent, tr("Export as CSV"), filters, u"*.csv"_s, suggestedName,
                   [=](const QString &path, const QString &filter) {
                       save(path, filter == portuguese ? CsvStyle::PortugueseSheet
                                                       : CsvStyle::EnglishSheet);
                   });
}

void Dialogs::savePicture(QWidget *parent, const QString &suggestedName, const OnPath &save)
{
    askWhereToSave(parent, tr("Save as a picture"), {tr("PNG pictures (*.png)")}, u"*.png"_s,
                   suggestedName,
                   [save](const QString &path, const QString & /*filter*/) { save(path); });
}

void Dialogs::saveBackup(QWidget *parent, const OnPath &save)
{
    const QString name = u"jokenpo-%1.sqlite"_s.arg(QDate::currentDate().toString(Qt::ISODate));
    askWhereToSave(parent, tr("Back up the history"), {tr("Jokenpo histories (*.sqlite*)")},
                   u"*.sqlite*"_s, name,
                   [save](const QString &path, const QString & /*filter*/) { save(path); });
}

void Dialogs::saveTableBot(QWidget *parent, const QString &suggestedPath, const OnPath &save)
{
    askWhereToSave(parent, tr("Save the table bot"), {tr("Table bots (*.jokenpo)")}, u"*.jokenpo"_s,
                   suggestedPath,
                   [save](const QString &path, const QString & /*filter*/) { save(path); });
}

void Dialogs::openBackup(QWidget *parent, const OnPath &open)
{
    const QStringList filters{tr("Jokenpo histories (*.sqlite*)"), tr("All files (*)")};
    askForOne(parent, makeFileDialog(parent, tr("Restore the history"), filters), open);
}

void Dialogs::openWorksheet(QWidget *parent, const OnPath &open)
{
    const QStringList filters{tr("Grading worksheets (*.csv)"), tr("All files (*)")};
    askForOne(parent, makeFileDialog(parent, tr("Choose Moodle's grading worksheet"), filters),
              open);
}

void Dialogs::openBot(QWidget *parent, const OnPath &open)
{
    askForOne(parent, makeFileDialog(parent, tr("Choose a bot"), botFilters()), open);
}

void Dialogs::openTableBot(QWidget *parent, const QString &folder, const OnPath &open)
{
    QFileDialog *dialog =
        makeFileDialog(parent, tr("Open a table bot"), {tr("Table bots (*.jokenpo)")});
    dialog->setDirectory(folder);
    askForOne(parent, dialog, open);
}

void Dialogs::openEntrants(QWidget *parent, const OnPaths &open)
{
    QStringList filters = botFilters();
    filters.insert(1, tr("A class's submissions (*.zip)"));
    askForSeveral(parent, makeFileDialog(parent, tr("Choose a class's zip, or bots"), filters),
                  open);
}

void Dialogs::openGameFiles(QWidget *parent, const OnPaths &open)
{
    const QStringList filters{tr("Game files (*.csv *.tsv *.txt *.log)"), tr("All files (*)")};
    askForSeveral(parent, makeFileDialog(parent, tr("Import games"), filters), open);
}

void Dialogs::chooseFolder(QWidget *parent, const QString &title, const OnPath &use)
{
    askForOne(parent, makeFileDialog(parent, title, {}), use, QFileDialog::Directory);
}

} // namespace jokenpo
