#pragma once

#include "players/player_ref.h"

#include <QDialog>

namespace jokenpo {

/// Shows the files of each student side by side, as text. It deletes itself when it closes.
class CodeDialog : public QDialog
{
    Q_OBJECT

public:
    /// Each of `students` must have its files.
    CodeDialog(const QList<PlayerRef> &students, QWidget *parent);

private:
    static QLayout *makePane(const Submission &submission);
};

} // namespace jokenpo
