#include "ui/tournament/results_view.h"

#include "model/tournament/tournament_model.h"
#include "model/tournament/tournament_setup.h"
#include "tournament/report.h"
#include "ui/tournament/entrants_view.h"
#include "ui/tournament/match_view.h"
#include "ui/tournament/result_tables.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Writes a paragraph for each row, with the name in bold. If the text is the same as before, the
/// pane keeps its place and its selection.
void listForfeits(QPlainTextEdit &pane, const std::vector<Standing> &rows, const QStringList &names)
{
    QStringList notes;
    for (const Standing &row : rows)
        notes << StandingsText::forfeitNote(row, names);
    if (notes.join("\n\n"_L1) == pane.toPlainText())
        return;

    const int place = pane.verticalScrollBar()->value();
    pane.clear();
    QTextCursor cursor(pane.document());
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (const Standing &row : rows) {
        const QString note = (cursor.atStart() ? ""_L1 : "\n\n"_L1) + notes.takeFirst();
        const QString &name = names[row.entrant];
        const qsizetype start = note.indexOf(name);
        cursor.insertText(note.first(start), {});
        cursor.insertText(name, bold);
        cursor.insertText(note.sliced(start + name.size()), {});
    }
    pane.moveCursor(QTextCursor::Start);
    pane.verticalScrollBar()->setValue(place);
}

} // namespace

ResultsView::ResultsView(TournamentModel &tournament, TournamentSetup &setup, QWidget *parent)
    : QStackedWidget(parent)
    , m_tournament(tournament)
    , m_crossTable(tournament)
    , m_tabs(new SegmentedControl(u"resultTabs"_s, TabCount))
    , m_views(new QStackedWidget)
    , m_standingsView(makeStandingsView(u"standings"_s, m_standings))
    , m_empty(makeParagraph("muted"))
    , m_forfeits(makeTextPane(u"forfeits"_s))
    , m_footer(makeParagraph(u"resultsFooter"_s, "muted"))
    , m_exports(makeExportButtons())
{
    m_footer->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_empty->setAlignment(Qt::AlignCenter);
    applyOnZoom(this, [this] { m_views->setMinimumWidth(heightOfLines(32)); });

    auto *overview = new QWidget;
    addWidget(overview);
    m_views->addWidget(new EntrantsView(setup));
    m_views->addWidget(m_standingsView);
    m_views->addWidget(makeCrossTable());
    m_views->addWidget(m_forfeits);
    m_views->addWidget(m_empty);
    overview->setLayout(
        makeColumn(8, {{m_tabs, 0, Qt::AlignLeft}, {m_views, 1}, m_footer, m_exports}));

    const auto showResults = [this] {
        const int table = m_tabs->current() == CrossTableTab ? CrossTableTab : StandingsTab;
        showTab(m_tournament.plan().entrants.isEmpty() ? EntrantsTab : table);
    };
    connect(m_tabs, &SegmentedControl::chosen, this, &ResultsView::showTab);
    connect(&setup.reader(), &EntrantReader::added, this, [this] { showTab(EntrantsTab); });
    connect(&tournament, &TournamentModel::started, this, showResults);
    connect(&tournament, &TournamentModel::resultsChanged, this, &ResultsView::refresh);
    connect(&tournament, &TournamentModel::stateChanged, this, [this] {
        refresh();
        // On a narrow page the results are below the form.
        if (m_tournament.state() == TournamentModel::State::Running)
            scrollIntoView(this);
    });
    connect(&tournament.exportTask(), &Task::runningChanged, this, &ResultsView::refresh);
    connect(&tournament, &TournamentModel::exported, this, [this](const QString &path) {
        m_footer->setText(tr("Saved '%1'.").arg(QDir::toNativeSeparators(path)));
        announce(this, m_footer->text());
    });

    showResults();
    keepTranslated(this, [this] {
        m_views->widget(StandingsTab)->setAccessibleName(tr("Standings"));
        m_views->widget(CrossTableTab)->setAccessibleName(tr("Cross-table"));
        m_forfeits->setAccessibleName(tr("Forfeits"));
        m_empty->setText(
            tr("Tick the entrants and press Start.\nEvery bot will play every other."));
        m_crossTable.refresh();
        refresh();
    });
}

/// Also adds the view of the match that a cell opens.
QWidget *ResultsView::makeCrossTable()
{
    auto *match = new MatchView(m_tournament);
    addWidget(match);
    connect(match, &MatchView::closed, this, [this] { setCurrentIndex(0); });

    QTableView *table = makeCrossTableView(m_crossTable);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(table, signal, this, [this, match](const QModelIndex &cell) {
            if (!cell.data().isValid())
                return;
            match->open(m_crossTable.entrantAt(cell.row()), m_crossTable.entrantAt(cell.column()));
            setCurrentWidget(match);
            match->setFocus();
        });
    }
    return table;
}

QWidget *ResultsView::makeExportButtons()
{
    QPushButton *standings = makeButton(u"exportStandings"_s, "small");
    QPushButton *rounds = makeButton(u"exportRounds"_s, "small");
    connect(standings, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("standings.csv"),
                           std::bind_front(&TournamentModel::exportStandings, &m_tournament));
    });
    connect(rounds, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("rounds.csv"),
                           std::bind_front(&TournamentModel::exportRounds, &m_tournament));
    });
    keepTranslated(this, [=] {
        standings->setText(tr("Export standings…"));
        rounds->setText(tr("Export rounds…"));
    });
    return makeGroup(makeWrappingRow(6, {standings, rounds, Stretch{}}));
}

void ResultsView::showTab(int tab)
{
    setCurrentIndex(0);
    m_tabs->setCurrent(tab);
    refresh();
}

void ResultsView::refresh()
{
    const QStringList names = m_tournament.names();
    m_standings.display(m_tournament.standings(), names);
    std::vector<Standing> forfeiters = m_tournament.standings().ranked();
    std::erase_if(forfeiters, [](const Standing &row) { return row.forfeits == 0; });
    listForfeits(*m_forfeits, forfeiters, names);
    m_tabs->setLabels({tr("Entrants"), tr("Standings"), tr("Cross-table"),
                       tr("Forfeits (%L1)").arg(forfeiters.size())});
    m_tabs->setSegmentVisible(ForfeitsTab, !forfeiters.empty());
    m_standingsView->setColumnHidden(StandingsText::WonByForfeit, forfeiters.empty());

    const int tab = m_tabs->current();
    const bool showsResults = tab != EntrantsTab && !names.isEmpty();
    m_views->setCurrentWidget(showsResults || tab == EntrantsTab ? m_views->widget(tab) : m_empty);
    m_views->widget(EntrantsTab)->setEnabled(!m_tournament.isUnderWay());
    m_exports->setVisible(showsResults);
    m_exports->setEnabled(!m_tournament.records().empty()
                          && !m_tournament.exportTask().isRunning());
    m_footer->setVisible(showsResults);
    m_footer->setText(tab != CrossTableTab
                          ? StandingsText::summary(m_tournament.plan())
                          : tr("The points that each row made against each column, per match: bold "
                               "where it came out ahead, struck out where it forfeited. Click a "
                               "cell to open the match."));
}

} // namespace jokenpo
