#pragma once

#include "model/tournament/cross_table_model.h"
#include "model/tournament/standings_model.h"

#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;
class QTableView;

namespace jokenpo {

class SegmentedControl;
class TournamentSetup;

/// The entrants, standings, cross-table and forfeits under a row of tabs, or one match in place of
/// them all. Adding entrants and starting a tournament each turn to the tab that they change.
class ResultsView : public QStackedWidget
{
    Q_OBJECT

public:
    ResultsView(TournamentModel &tournament, TournamentSetup &setup, QWidget *parent = nullptr);

private:
    /// In the order of m_views, which ends with m_empty.
    enum Tab : std::uint8_t { EntrantsTab, StandingsTab, CrossTableTab, ForfeitsTab, TabCount };

    QWidget *makeCrossTable();
    QWidget *makeExportButtons();
    void showTab(int tab);
    void refresh();

    TournamentModel &m_tournament;
    StandingsModel m_standings;
    CrossTableModel m_crossTable;
    SegmentedControl *m_tabs;
    QStackedWidget *m_views;
    QTableView *m_standingsView;
    QLabel *m_empty;
    QPlainTextEdit *m_forfeits;
    QLabel *m_footer;
    QWidget *m_exports;
};

} // namespace jokenpo
