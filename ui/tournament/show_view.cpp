#include "ui/tournament/show_view.h"

#include "model/play/sound_cues.h"
#include "model/tournament/tournament_model.h"
#include "tournament/report.h"
#include "ui/arena/arena_view.h"
#include "ui/play/round_strip.h"
#include "ui/play/watch_controls.h"
#include "ui/tournament/podium.h"
#include "ui/tournament/result_tables.h"
#include "ui/tournament/table_bot_card.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr std::array showMinutes{0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60};

} // namespace

ShowView::ShowView(const TournamentModel &tournament, const Preferences &preferences,
                   SoundCues &sounds, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_show(m_tournament, preferences)
    , m_arena(new ArenaView(m_show.presenter(), nullptr, this))
    , m_strip(new RoundStrip(m_show.presenter()))
    , m_waiting(makeLabel("well"))
    , m_podium(new Podium)
    , m_tableBot(new TableBotCard)
    , m_showTable(makeButton(u"showTable"_s))
    , m_controls(new WatchControls(m_show.autoplay()))
    , m_title(makeLabel(u"showTitle"_s, "heading"))
    , m_note(makeParagraph(u"showNote"_s, "well"))
    , m_table(makeStandingsView(u"showStandings"_s, m_standings, 1.3))
    , m_length(new ChoiceBox(u"showLength"_s))
    , m_next(makeButton(u"skipMatch"_s))
    , m_toPodium(makeButton(u"toPodium"_s))
{
    m_waiting->setAlignment(Qt::AlignCenter);
    QVBoxLayout *stage = makeColumn(10, {{m_arena, 1},
                                         {m_waiting, 1},
                                         {m_podium, 1},
                                         {m_tableBot, 1},
                                         {m_showTable, 0, Qt::AlignHCenter},
                                         m_strip,
                                         m_controls});
    setLayout(makeCardRow({{stage, 7}, {makeSidebar(), 3}}));
    setFocusProxy(m_controls);
    sounds.follow(m_show.presenter());

    m_showTable->setCheckable(true);
    connect(m_showTable, &QPushButton::toggled, this, &ShowView::showPodiumOrTable);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ShowView::showPodiumOrTable);
    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex &cell) {
        m_showTable->setChecked(tableInRow(cell.row()) != nullptr);
    });
    connect(&m_show, &TournamentShow::changed, this, &ShowView::refresh);
    connect(&m_tournament, &TournamentModel::stateChanged, this,
            [this] { m_toPodium->setEnabled(!m_tournament.isUnderWay() && !m_show.isAtPodium()); });
    keepTranslated(this, [this] {
        m_waiting->setText(tr("The bots are warming up…"));
        QStringList lengths;
        for (const int minutes : showMinutes)
            lengths << (minutes == 0 ? tr("No time limit")
                                     : tr("Length: %Ln minute(s)", nullptr, minutes));
        m_length->setLabels(lengths);
        m_length->setPurpose(tr("Length of the show"));
        m_next->setText(tr("Skip"));
        m_toPodium->setText(tr("Podium"));
        if (isVisible())
            refresh();
    });
}

ShowView::~ShowView()
{
    delete m_arena; // Before the presenter that it shows.
}

void ShowView::begin()
{
    m_show.begin();
    m_showTable->setChecked(false);
    m_table->setCurrentIndex({});
}

void ShowView::setLength(std::chrono::minutes length)
{
    m_length->setCurrentIndex(
        static_cast<int>(std::ranges::find(showMinutes, length.count()) - showMinutes.begin()));
    m_show.setLength(length);
}

void ShowView::hideEvent(QHideEvent * /*event*/)
{
    m_show.autoplay().setRunning(false);
}

QWidget *ShowView::makeSidebar()
{
    setTextScale(m_title, 1.3, QFont::Bold);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_length->setMaxVisibleItems(showMinutes.size());
    connect(m_length, &QComboBox::activated, this,
            [this](int index) { m_show.setLength(std::chrono::minutes(showMinutes.at(index))); });

    QPushButton *leave = makeEscapeButton(u"leaveShow"_s);
    keepTranslated(leave, [this, leave] {
        m_table->setAccessibleName(tr("Standings"));
        leave->setText(tr("Leave"));
    });
    connect(leave, &QPushButton::clicked, this, &ShowView::closed);
    connect(m_next, &QPushButton::clicked, &m_show, &TournamentShow::skipMatch);
    connect(m_toPodium, &QPushButton::clicked, &m_show, &TournamentShow::skipToPodium);

    QHBoxLayout *buttons = makeRow(6, {m_next, m_toPodium, leave});
    return makeCard(makeColumn(8, {m_title, {m_table, 1}, m_note, m_length, buttons}));
}

void ShowView::refresh()
{
    const bool isAtPodium = m_show.isAtPodium();
    const bool isPlaying = !isAtPodium && m_show.matchNumber() > 0;
    const QStringList names = m_tournament.names();
    m_standings.display(m_show.standings(), names);
    // People are known by the start of their names, and files often by the end.
    const bool hasPeople =
        std::ranges::any_of(m_tournament.plan().entrants, [](const PlayerRef &bot) {
            return bot.submission() || bot.isTableBot();
        });
    m_table->setTextElideMode(hasPeople ? Qt::ElideRight : Qt::ElideMiddle);
    const RankBy rankBy = m_tournament.plan().rankBy;
    const int score = rankBy == RankBy::Wins ? StandingsText::Won : StandingsText::Points;
    for (int column = StandingsText::Points; column < StandingsText::ColumnCount; ++column)
        m_table->setColumnHidden(column, column != score);
    m_podium->display(m_show.standings(), names, rankBy);
    m_title->setText(isAtPodium ? tr("Standings")
                                : tr("Match %L1 of %L2")
                                      .arg(std::max(1, m_show.matchNumber()))
                                      .arg(m_tournament.plan().matchCount()));
    const MatchRecord *record =
        isPlaying ? &m_tournament.records()[m_show.matchNumber() - 1] : nullptr;
    showText(m_note, record ? StandingsText::voidRoundsNote(*record) : QString());
    m_arena->setVisible(isPlaying);
    m_strip->setVisible(isPlaying);
    m_waiting->setVisible(!isPlaying && !isAtPodium);
    showPodiumOrTable();
    m_controls->setVisible(!isAtPodium);
    const auto minutesLeft = std::max(
        1, static_cast<int>(std::chrono::ceil<std::chrono::minutes>(m_show.timeLeft()).count()));
    m_controls->setFixedPace(
        m_show.isTimed() ? tr("At most %Ln minute(s) left. Matches that are not shown count too.",
                              nullptr, minutesLeft)
                         : QString());
    m_length->setVisible(!isAtPodium);
    m_next->setVisible(!isAtPodium);
    m_toPodium->setVisible(!isAtPodium);
    m_toPodium->setEnabled(!isAtPodium && !m_tournament.isUnderWay());
    if (isAtPodium)
        emit podiumShown();
}

const BotTable *ShowView::tableInRow(int row) const
{
    if (!m_show.isAtPodium() || row < 0 || row >= m_standings.rowCount())
        return nullptr;
    return m_tournament.plan().entrants[m_standings.entrantAt(row)].table();
}

/// The table is that of the current row of the standings, or else the best that there is.
void ShowView::showPodiumOrTable()
{
    int row = m_table->currentIndex().row();
    for (int next = 0; !tableInRow(row) && next < m_standings.rowCount(); ++next)
        row = next;
    const BotTable *table = tableInRow(row);
    if (table) {
        const QString name = m_tournament.names().at(m_standings.entrantAt(row));
        m_tableBot->display(name, *table);
        m_showTable->setText(m_showTable->isChecked()
                                 ? tr("Back to the podium")
                                 : tr("Show how %1 plays").arg(plainButtonText(name)));
    }
    const bool showsTable = table && m_showTable->isChecked();
    m_showTable->setVisible(table != nullptr);
    m_tableBot->setVisible(showsTable);
    m_podium->setVisible(m_show.isAtPodium() && !showsTable);
}

} // namespace jokenpo
