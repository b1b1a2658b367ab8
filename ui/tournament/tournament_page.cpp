#include "tournament/tournament_page.h"

#include "model/game.h"
#include "tournament/entry_form.h"
#include "tournament/match_view.h"
#include "tournament/results_view.h"
#include "tournament/run_controls.h"
#include "tournament/shelf_bar.h"
#include "tournament/show_view.h"
#include "widgets/parts.h"

namespace jokenpo {

TournamentPage::TournamentPage(Game &game, QWidget *parent)
    : QStackedWidget(parent)
    , m_tournament(game.tournament())
    , m_preferences(game.preferences())
    , m_form(new EntryForm)
{
    auto *controls = new RunControls(m_tournament, *m_form);
    connect(controls, &RunControls::showRequested, this, &TournamentPage::openShow);
    QVBoxLayout *entry = makeColumn(gutter);
    entry->addWidget(m_form, 1);
    entry->addWidget(controls);
    QFrame *entryCard = makeCard(entry);
    entryCard->setFixedWidth(fontMetrics().horizontalAdvance(QString(46, u'0')) + 8);

    auto *desk = new QWidget;
    QHBoxLayout *row = makeRow(gutter);
    row->addWidget(entryCard);
    row->addWidget(makeResults(game.shelf()), 1);
    desk->setLayout(row);
    addWidget(desk);
}

void TournamentPage::addPaths(const QStringList &paths)
{
    setCurrentIndex(0);
    m_form->addPaths(paths);
}

QWidget *TournamentPage::makeResults(TournamentShelf &shelf)
{
    auto *results = new ResultsView(m_tournament);
    auto *match = new MatchView(m_tournament);
    auto *stack = new QStackedWidget;
    stack->addWidget(results);
    stack->addWidget(match);
    connect(results, &ResultsView::pairChosen, stack, [stack, match](int entrant, int opponent) {
        match->open(entrant, opponent);
        stack->setCurrentWidget(match);
        match->setFocus();
    });
    connect(match, &MatchView::closed, stack, [stack] { stack->setCurrentIndex(0); });

    QVBoxLayout *column = makeColumn(8);
    QFrame *card = makeCard(column);
    auto *bar = new ShelfBar(shelf, m_tournament, card);
    connect(bar, &ShelfBar::failed, results, &ResultsView::say);
    column->addWidget(bar);
    column->addWidget(stack, 1);
    return card;
}

void TournamentPage::openShow()
{
    if (!m_show) {
        m_show = new ShowView(m_tournament, m_preferences, this);
        addWidget(m_show);
        connect(m_show, &ShowView::closed, this, [this] { setCurrentIndex(0); });
    }
    setCurrentWidget(m_show);
    m_show->begin();
    m_show->setFocus();
}

} // namespace jokenpo
