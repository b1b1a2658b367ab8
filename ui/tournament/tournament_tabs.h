#pragma once

#include <QStackedWidget>

namespace jokenpo {

class EntrantsView;
class ResultsView;
class SegmentedControl;
class TournamentModel;
class TournamentSetup;

/// The entrants and each table of results under a row of tabs, or one match in place of them all.
/// Adding entrants and starting a tournament each turn to the tab that they change.
class TournamentTabs : public QStackedWidget
{
    Q_OBJECT

public:
    TournamentTabs(TournamentModel &tournament, TournamentSetup &setup, QWidget *parent = nullptr);

private:
    enum Tab : std::uint8_t { EntrantsTab, StandingsTab, CrossTableTab, ForfeitsTab, TabCount };

    void showTab(int tab);
    void refresh();

    const TournamentModel &m_tournament;
    SegmentedControl *m_tabs;
    QStackedWidget *m_views;
    EntrantsView *m_entrants;
    ResultsView *m_results;
};

} // namespace jokenpo
