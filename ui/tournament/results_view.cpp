#include "ui/tournament/results_view.h"

#include "model/tournament/tournament_model.h"
#include "tournament/report.h"
#include "ui/tournament/cross_table_view.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

ResultsView::ResultsView(TournamentModel &tournament, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_crossTable(tournament)
    , m_tabs(new SegmentedControl(2))
    , m_exportStandings(makeButton(u"exportStandings"_s, "small"))
    , m_exportRounds(makeButton(u"exportRounds"_s, "small"))
    , m_tables(new QStackedWidget)
    , m_empty(makeParagraph("muted"))
    , m_forfeits(makeTextPane(u"forfeits"_s))
    , m_footer(makeParagraph("muted"))
{
    m_tabs->setObjectName(u"resultTabs"_s);
    m_footer->setObjectName(u"resultsFooter"_s);
    m_footer->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_empty->setAlignment(Qt::AlignCenter);
    applyOnZoom(this, [this] { m_forfeits->setFixedHeight(heightOfLines(5)); });
    addTables();

    QHBoxLayout *header = makeRow(6);
    header->addWidget(m_tabs);
    header->addStretch();
    header->addWidget(m_exportStandings);
    header->addWidget(m_exportRounds);
    QVBoxLayout *column = makeColumn(8);
    column->addLayout(header);
    column->addWidget(m_tables, 1);
    column->addWidget(m_forfeits);
    column->addWidget(m_footer);
    setLayout(column);

    connect(m_tabs, &SegmentedControl::chosen, this, &ResultsView::refresh);
    connect(&tournament, &TournamentModel::resultsChanged, this, &ResultsView::refresh);
    connect(m_exportStandings, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("standings.csv"), [this](const QString &path, CsvStyle style) {
            m_tournament.exportStandings(path, style);
        });
    });
    connect(m_exportRounds, &QPushButton::clicked, this, [this] {
        Dialogs::saveSheet(this, tr("rounds.csv"), [this](const QString &path, CsvStyle style) {
            m_tournament.exportRounds(path, style);
        });
    });
    connect(&tournament.exportTask(), &Task::runningChanged, this, &ResultsView::refresh);
    connect(&tournament, &TournamentModel::exported, this, [this](const QString &path) {
        showStatus(tr("Saved '%1'.").arg(QDir::toNativeSeparators(path)));
    });
    connect(&tournament, &TournamentModel::failed, this,
            [this](const Error &error) { showStatus(error.message); });
    keepTranslated(this, [this] {
        m_tabs->setLabels({tr("Standings"), tr("Cross-table")});
        m_tables->widget(0)->setAccessibleName(tr("Standings"));
        m_tables->widget(1)->setAccessibleName(tr("Cross-table"));
        m_forfeits->setAccessibleName(tr("Forfeits"));
        m_exportStandings->setText(tr("Export standings…"));
        m_exportRounds->setText(tr("Export rounds…"));
        m_empty->setText(
            tr("Tick the entrants and press Start.\nEvery bot will play every other."));
        m_crossTable.refresh();
        refresh();
    });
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
    m_tables->addWidget(m_empty);
}

void ResultsView::showStatus(const QString &message)
{
    m_footer->setText(message);
    m_footer->show();
    announce(this, message);
}

void ResultsView::refresh()
{
    const QStringList names = m_tournament.names();
    m_standings.display(m_tournament.standings(), names);
    m_tables->setCurrentIndex(names.isEmpty() ? 2 : m_tabs->current());
    for (QPushButton *button : {m_exportStandings, m_exportRounds})
        button->setEnabled(!m_tournament.records().empty()
                           && !m_tournament.exportTask().isRunning());

    QStringList notes;
    for (const Standing &row : m_tournament.standings().ranked())
        notes << StandingsText::forfeitNote(row, names);
    notes.removeAll(QString());
    m_forfeits->setVisible(!notes.isEmpty() && m_tabs->current() == 0);
    if (const QString text = notes.join(u'\n'); text != m_forfeits->toPlainText())
        m_forfeits->setPlainText(text);

    m_footer->setVisible(!names.isEmpty());
    m_footer->setText(
        m_tabs->current() == 0
            ? StandingsText::summary(m_tournament.plan())
            : tr("The points that each row made against each column: bold where it came out ahead, "
                 "struck out where it forfeited. Click a cell to open the match."));
}

} // namespace jokenpo
