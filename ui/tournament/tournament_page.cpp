#include "ui/tournament/tournament_page.h"

#include "model/app_model.h"
#include "ui/tournament/entry_form.h"
#include "ui/tournament/match_view.h"
#include "ui/tournament/results_view.h"
#include "ui/tournament/run_controls.h"
#include "ui/tournament/saved_tournaments_bar.h"
#include "ui/tournament/show_view.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

TournamentPage::TournamentPage(AppModel &game, QWidget *parent)
    : QStackedWidget(parent)
    , m_game(game)
    , m_form(new EntryForm)
{
    auto *controls = new RunControls(m_game.tournament(), *m_form);
    connect(controls, &RunControls::showRequested, this, &TournamentPage::openShow);
    QVBoxLayout *entry = makeColumn(gutter);
    entry->addWidget(m_form, 1);
    entry->addWidget(controls);
    QFrame *entryCard = makeCard(entry);
    keepSized(this, [this, entryCard] {
        entryCard->setFixedWidth(fontMetrics().horizontalAdvance(QString(46, u'0')) + 8);
    });

    auto *desk = new QWidget;
    QHBoxLayout *row = makeRow(gutter);
    row->addWidget(entryCard);
    row->addWidget(makeResults(), 1);
    desk->setLayout(row);
    desk->setFocusProxy(controls);
    addWidget(desk);
}

void TournamentPage::addPaths(const QStringList &paths)
{
    setCurrentIndex(0);
    m_form->addPaths(paths);
}

QWidget *TournamentPage::makeResults()
{
    auto *results = new ResultsView(m_game.tournament());
    auto *match = new MatchView(m_game.tournament());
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
    auto *bar = new SavedTournamentsBar(m_game.savedTournaments(), m_game.tournament(), card);
    connect(bar, &SavedTournamentsBar::failed, results, &ResultsView::say);
    column->addWidget(bar);
    column->addWidget(stack, 1);
    return card;
}

void TournamentPage::openShow()
{
    if (!m_show) {
        m_show = new ShowView(m_game, this);
        addWidget(m_show);
        connect(m_show, &ShowView::closed, this, [this] {
            setCurrentIndex(0);
            currentWidget()->setFocus();
        });
    }
    setCurrentWidget(m_show);
    m_show->begin();
    m_show->setFocus();
}

} // namespace jokenpo
