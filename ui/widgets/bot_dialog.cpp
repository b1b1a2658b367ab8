#include "widgets/bot_dialog.h"

#include <QCoreApplication>

namespace jokenpo {

QFileDialog *openBotDialog(QWidget *parent, QFileDialog::FileMode mode)
{
    auto *dialog = new QFileDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QCoreApplication::translate(
        "BotDialog", "Choose bots that you trust: they run with your rights"));
    dialog->setFileMode(mode);
    dialog->open();
    return dialog;
}

} // namespace jokenpo
