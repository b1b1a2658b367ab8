#pragma once

#include <QWidget>

class QPushButton;

namespace jokenpo {

class TournamentModel;

/// The buttons that export a tournament, and the offer to open the folder of its grades.
class ExportBar : public QWidget
{
    Q_OBJECT

public:
    explicit ExportBar(TournamentModel &tournament, QWidget *parent = nullptr);

private:
    void addNotice();
    void refresh();

    TournamentModel &m_tournament;
    QPushButton *m_grades;
    QPushButton *m_standings;
    QPushButton *m_rounds;
    QString m_gradesFolder;
};

} // namespace jokenpo
