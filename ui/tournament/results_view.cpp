#include "ui/tournament/results_view.h"

#include "model/tournament/tournament_model.h"
#include "tournament/report.h"
#include "ui/tournament/cross_table_view.h"
#include "ui/tournament/export_bar.h"
#include "ui/tournament/forfeits_pane.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/translated.h"

#include <QDir>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

ResultsView::ResultsView(TournamentModel &tournament, const TournamentSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_crossTable(tournament)
    , m_tables(new QStackedWidget)
    , m_empty(makeParagraph("muted"))
    , m_forfeits(makeTextPane(u"forfeits"_s))
    , m_footer(makeParagraph("muted"))
    , m_exports(new ExportBar(tournament, setup))
{
    m_footer->setObjectName(u"resultsFooter"_s);
    m_footer->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_empty->setAlignment(Qt::AlignCenter);
    addTables();
    applyOnZoom(this, [this] { m_tables->setMinimumWidth(heightOfLines(32)); });

    QVBoxLayout *column = makeColumn(8);
    column->addWidget(m_tables, 1);
    column->addWidget(m_footer);
    column->addWidget(m_exports);
    setLayout(column);

    connect(&tournament, &TournamentModel::resultsChanged, this, &ResultsView::refresh);
    connect(&tournament.exportTask(), &Task::runningChanged, this, &ResultsView::refresh);
    connect(&tournament, &TournamentModel::exported, this, [this](const QString &path) {
        showStatus(tr("Saved '%1'.").arg(QDir::toNativeSeparators(path)), "muted");
    });
    connect(&tournament, &TournamentModel::failed, this,
            [this](const Error &error) { showStatus(error.message, "doubt"); });
    keepTranslated(this, [this] {
        m_tables->widget(0)->setAccessibleName(tr("Standings"));
        m_tables->widget(1)->setAccessibleName(tr("Cross-table"));
        m_forfeits->setAccessibleName(tr("Forfeits"));
        m_empty->setText(
            tr("Tick the entrants and press Start.\nEvery bot will play every other."));
        m_crossTable.refresh();
        refresh();
    });
}

void ResultsView::showTable(Table table)
{
    m_table = table;
    refresh();
}

void ResultsView::addTables()
{
    QTableView *standings = makeTable(u"standings"_s, &m_standings);
    standings->setSelectionBehavior(QAbstractItemView::SelectRows);
    standings->setAlternatingRowColors(true);
    standings->verticalHeader()->hide();
    standings->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    standings->horizontalHeader()->setSectionResizeMode(StandingsText::Name, QHeaderView::Stretch);

    QTableView *cross = makeCrossTableView(m_crossTable);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(cross, signal, this, [this](const QModelIndex &cell) {
            if (cell.data().isValid())
                emit pairChosen(m_crossTable.entrantAt(cell.row()),
                                m_crossTable.entrantAt(cell.column()));
        });
    }
    m_tables->addWidget(standings);
    m_tables->addWidget(cross);
    m_tables->addWidget(m_forfeits);
    m_tables->addWidget(m_empty);
}

void ResultsView::showStatus(const QString &message, const char *styleRole)
{
    setStyleRole(m_footer, styleRole);
    m_footer->setText(message);
    m_footer->show();
    announce(this, message);
}

void ResultsView::refresh()
{
    const QStringList names = m_tournament.names();
    m_standings.display(m_tournament.standings(), names);
    m_tables->setCurrentWidget(names.isEmpty() ? m_empty
                                               : m_tables->widget(static_cast<int>(m_table)));
    listForfeits(*m_forfeits, m_tournament.standings().ranked(), names);

    m_exports->setVisible(!names.isEmpty());
    m_footer->setVisible(!names.isEmpty());
    setStyleRole(m_footer, "muted");
    m_footer->setText(m_table != Table::CrossTable
                          ? StandingsText::summary(m_tournament.plan())
                          : tr("The points that each row made against each column, per match: bold "
                               "where it came out ahead, "
                               "struck out where it forfeited. Click a cell to open the match."));
}

} // namespace jokenpo
