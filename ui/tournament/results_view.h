#pragma once

#include "game_files/csv_writer.h"
#include "model/tournament/cross_table_model.h"
#include "model/tournament/standings_model.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QStackedWidget;

namespace jokenpo {

class SegmentedControl;

/// A tournament's live standings and cross-table, its forfeits, and the exports.
class ResultsView : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsView(TournamentModel &tournament, QWidget *parent = nullptr);

    /// Shows a message in place of the footer, until the results change.
    void showStatus(const QString &message);

signals:
    void pairChosen(int entrant, int opponent);

private:
    void addTables();

    void refresh();

    TournamentModel &m_tournament;
    StandingsModel m_standings;
    CrossTableModel m_crossTable;
    SegmentedControl *m_tabs;
    QPushButton *m_exportStandings;
    QPushButton *m_exportRounds;
    QStackedWidget *m_tables;
    QLabel *m_empty;
    QPlainTextEdit *m_forfeits;
    QLabel *m_footer;
};

} // namespace jokenpo
