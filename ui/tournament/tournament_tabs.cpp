#include "ui/tournament/tournament_tabs.h"

#include "model/tournament/tournament_model.h"
#include "model/tournament/tournament_setup.h"
#include "ui/tournament/entrants_view.h"
#include "ui/tournament/match_view.h"
#include "ui/tournament/results_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TournamentTabs::TournamentTabs(TournamentModel &tournament, TournamentSetup &setup, QWidget *parent)
    : QStackedWidget(parent)
    , m_tournament(tournament)
    , m_tabs(new SegmentedControl(TabCount))
    , m_views(new QStackedWidget)
    , m_entrants(new EntrantsView(setup))
    , m_results(new ResultsView(tournament, setup))
{
    m_tabs->setObjectName(u"resultTabs"_s);
    m_views->addWidget(m_entrants);
    m_views->addWidget(m_results);
    QVBoxLayout *column = makeColumn(8);
    column->addWidget(m_tabs, 0, Qt::AlignLeft);
    column->addWidget(m_views, 1);
    auto *overview = new QWidget;
    overview->setLayout(column);
    auto *match = new MatchView(tournament);
    addWidget(overview);
    addWidget(match);

    connect(m_results, &ResultsView::pairChosen, this, [this, match](int entrant, int opponent) {
        match->open(entrant, opponent);
        setCurrentWidget(match);
        match->setFocus();
    });
    connect(match, &MatchView::closed, this, [this] { setCurrentIndex(0); });
    connect(m_tabs, &SegmentedControl::chosen, this, &TournamentTabs::showTab);
    connect(&setup.reader(), &EntrantReader::added, this, [this] { showTab(EntrantsTab); });
    const auto showResults = [this] {
        const int table = m_tabs->current() == CrossTableTab ? CrossTableTab : StandingsTab;
        showTab(m_tournament.plan().entrants.isEmpty() ? EntrantsTab : table);
    };
    connect(&tournament, &TournamentModel::started, this, showResults);
    for (const auto signal : {&TournamentModel::resultsChanged, &TournamentModel::stateChanged})
        connect(&tournament, signal, this, &TournamentTabs::refresh);
    // On a narrow page the results are below the form.
    connect(&tournament, &TournamentModel::stateChanged, this, [this] {
        if (m_tournament.state() == TournamentModel::State::Running)
            scrollIntoView(this);
    });
    keepTranslated(this, [this] { refresh(); });
    showResults();
}

void TournamentTabs::showTab(int tab)
{
    setCurrentIndex(0);
    m_tabs->setCurrent(tab);
    if (tab == EntrantsTab) {
        m_views->setCurrentWidget(m_entrants);
    } else {
        m_results->showTable(static_cast<ResultsView::Table>(tab - StandingsTab));
        m_views->setCurrentWidget(m_results);
    }
}

void TournamentTabs::refresh()
{
    const auto forfeiters = std::ranges::count_if(
        m_tournament.standings().ranked(), [](const Standing &row) { return row.forfeits > 0; });
    m_tabs->setLabels(
        {tr("Entrants"), tr("Standings"), tr("Cross-table"), tr("Forfeits (%L1)").arg(forfeiters)});
    m_tabs->setSegmentVisible(ForfeitsTab, forfeiters > 0);
    m_entrants->setEnabled(!m_tournament.isUnderWay());
}

} // namespace jokenpo
