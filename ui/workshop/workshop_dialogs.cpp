#include "ui/workshop/workshop_dialogs.h"

#include "ui/widgets/dialogs.h"

#include <QMessageBox>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace jokenpo {

void WorkshopDialogs::openTable(QWidget *parent, const QString &folder, const PathUser &open)
{
    auto *dialog = new QFileDialog(parent->window(), tr("Open a table bot"), folder,
                                   tr("Table bots (*.jokenpo)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, open, Qt::QueuedConnection);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Dialogs::openForTyping(dialog);
}

void WorkshopDialogs::saveTable(QWidget *parent, const QString &suggestedPath, const PathUser &save)
{
    Dialogs::saveFile(
        parent,
        {tr("Save the table bot"), {tr("Table bots (*.jokenpo)")}, u"*.jokenpo"_s, suggestedPath},
        [save](const QString &path, const QString & /*filter*/) { save(path); });
}

void WorkshopDialogs::askToSave(QWidget *parent, const QString &botName,
                                const std::function<void()> &save,
                                const std::function<void()> &discard)
{
    const QString question = botName.isEmpty()
                                 ? tr("Your bot in the workshop has changes that are not saved.")
                                 : tr("Your bot '%1' has changes that are not saved.").arg(botName);
    auto *box = new QMessageBox(QMessageBox::NoIcon, parent->window()->windowTitle(), question,
                                QMessageBox::Cancel, parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *saveButton = box->addButton(tr("Save"), QMessageBox::AcceptRole);
    QPushButton *discardButton = box->addButton(tr("Discard"), QMessageBox::DestructiveRole);
    saveButton->setObjectName(u"saveChanges"_s);
    discardButton->setObjectName(u"discardChanges"_s);
    box->setDefaultButton(saveButton);
    QObject::connect(saveButton, &QPushButton::clicked, parent, save, Qt::QueuedConnection);
    QObject::connect(discardButton, &QPushButton::clicked, parent, discard, Qt::QueuedConnection);
    box->open();
}

} // namespace jokenpo
