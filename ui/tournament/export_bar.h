#pragma once

#include <QWidget>

class QPushButton;

namespace jokenpo {

class TournamentModel;
class TournamentSetup;

/// The buttons that export a tournament, and the offer to open the folder of its grades.
class ExportBar : public QWidget
{
    Q_OBJECT

public:
    ExportBar(TournamentModel &tournament, const TournamentSetup &setup, QWidget *parent = nullptr);

private:
    void exportGrades();
    void addNotice();
    void refresh();

    TournamentModel &m_tournament;
    QPushButton *m_grades;
    QPushButton *m_standings;
    QPushButton *m_rounds;
    QString m_gradesFolder;
};

} // namespace jokenpo
