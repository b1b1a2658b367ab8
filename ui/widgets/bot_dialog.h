#pragma once

#include <QFileDialog>

namespace jokenpo {

/// Opens a dialog for choosing bots' files or a folder of them. It deletes itself when closed.
QFileDialog *openBotDialog(QWidget *parent, QFileDialog::FileMode mode);

} // namespace jokenpo
