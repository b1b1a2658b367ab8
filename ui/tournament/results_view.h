#pragma once

#include "model/tournament/cross_table_model.h"
#include "model/tournament/standings_model.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace jokenpo {

class TournamentSetup;

/// A tournament's live standings and cross-table, its forfeits, and the exports.
class ResultsView : public QWidget
{
    Q_OBJECT

public:
    enum class Table : std::uint8_t { Standings, CrossTable, Forfeits };

    ResultsView(TournamentModel &tournament, const TournamentSetup &setup,
                QWidget *parent = nullptr);

    void showTable(Table table);

signals:
    void pairChosen(int entrant, int opponent);

private:
    void addTables();

    /// Shows a message in place of the footer, until the results change.
    void showStatus(const QString &message, const char *styleRole);
    void refresh();

    TournamentModel &m_tournament;
    StandingsModel m_standings;
    CrossTableModel m_crossTable;
    Table m_table = Table::Standings;
    QStackedWidget *m_tables;
    QLabel *m_empty;
    QPlainTextEdit *m_forfeits;
    QLabel *m_footer;
    QWidget *m_exports;
};

} // namespace jokenpo
