#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace jokenpo {

class GradeExport;
class TournamentModel;
class TournamentSetup;

/// A teacher's path from the kit to the grades, in four steps, with the match settings folded away
/// below them.
class AssignmentSteps : public QWidget
{
    Q_OBJECT

public:
    AssignmentSteps(TournamentModel &tournament, TournamentSetup &setup, GradeExport &exports,
                    QWidget *parent = nullptr);

signals:
    void pathsChosen(const QStringList &paths);
    void workshopRequested();
    void showRequested();

private:
    QWidget *makeKitButtons();
    QWidget *makeAddButtons();
    void exportGrades();
    void refresh();

    TournamentModel &m_tournament;
    TournamentSetup &m_setup;
    GradeExport &m_exports;
    QPushButton *m_kit;
    QPushButton *m_rubric;
    QPushButton *m_grades;
    QLabel *m_gradesHint;
    QList<QWidget *> m_lockedDuringPlay;
};

} // namespace jokenpo
