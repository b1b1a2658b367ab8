#pragma once

#include <QDialog>

namespace jokenpo {

class TournamentSetup;

/// Edits the points of each line of the rubric. It deletes itself when it closes.
class RubricDialog : public QDialog
{
    Q_OBJECT

public:
    RubricDialog(TournamentSetup &setup, QWidget *parent);
};

} // namespace jokenpo
