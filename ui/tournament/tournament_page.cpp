#include "ui/tournament/tournament_page.h"

#include "model/tournament/saved_tournaments.h"
#include "ui/tournament/entry_form.h"
#include "ui/tournament/match_view.h"
#include "ui/tournament/results_view.h"
#include "ui/tournament/run_controls.h"
#include "ui/tournament/saved_tournaments_bar.h"
#include "ui/tournament/show_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/task_bar.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TournamentPage::TournamentPage(TournamentModel &tournament, SavedTournaments &saved,
                               const Preferences &preferences, SoundCues &sounds, QWidget *parent)
    : QStackedWidget(parent)
    , m_tournament(tournament)
    , m_saved(saved)
    , m_preferences(preferences)
    , m_sounds(sounds)
    , m_form(new EntryForm)
{
    auto *controls = new RunControls(m_tournament, *m_form);
    connect(controls, &RunControls::showRequested, this, &TournamentPage::openShow);
    connect(m_form, &EntryForm::workshopRequested, this, &TournamentPage::workshopRequested);
    // A stored tournament that arrived later would overwrite what the user has just entered.
    connect(m_form, &EntryForm::changed, &saved.openTask(), &Task::abandon);

    QVBoxLayout *entry = makeColumn(gutter);
    entry->addWidget(m_form, 1);
    entry->addWidget(controls);
    QFrame *entryCard = makeCard(entry);
    applyOnZoom(this, [this, entryCard] {
        entryCard->setFixedWidth(fontMetrics().horizontalAdvance(QString(46, u'0')) + 8);
    });

    auto *overview = new QWidget;
    QHBoxLayout *row = makeRow(gutter);
    row->addWidget(entryCard);
    row->addWidget(makeResults(), 1);
    overview->setLayout(row);
    overview->setFocusProxy(controls);
    addWidget(overview);
}

void TournamentPage::addPaths(const QStringList &paths)
{
    setCurrentIndex(0);
    m_form->addPaths(paths);
}

QWidget *TournamentPage::makeResults()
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
    auto *bar = new SavedTournamentsBar(m_saved, m_tournament, card);
    connect(bar, &SavedTournamentsBar::failed, results, &ResultsView::showStatus);
    column->addWidget(bar);
    column->addWidget(new TaskBar(m_saved.openTask(), u"openTournamentTask"_s));
    column->addWidget(new TaskBar(m_tournament.exportTask(), u"exportTask"_s));
    column->addWidget(stack, 1);
    return card;
}

void TournamentPage::openShow()
{
    if (!m_show) {
        m_show = new ShowView(m_tournament, m_preferences, m_sounds, this);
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
