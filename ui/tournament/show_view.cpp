#include "ui/tournament/show_view.h"

#include "model/play/sound_cues.h"
#include "model/tournament/tournament_model.h"
#include "tournament/report.h"
#include "ui/arena/arena_view.h"
#include "ui/play/round_strip.h"
#include "ui/play/watch_controls.h"
#include "ui/tournament/podium.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/translated.h"

#include <QHeaderView>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo {

ShowView::ShowView(const TournamentModel &tournament, const Preferences &preferences,
                   SoundCues &sounds, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_show(m_tournament, preferences)
    , m_arena(new ArenaView(m_show.presenter(), nullptr, this))
    , m_strip(new RoundStrip(m_show.presenter()))
    , m_waiting(makeLabel("well"))
    , m_podium(new Podium)
    , m_controls(new WatchControls(m_show.autoplay()))
    , m_title(makeLabel("heading"))
    , m_next(makeButton(u"skipMatch"_s))
    , m_toPodium(makeButton(u"toPodium"_s))
{
    m_waiting->setAlignment(Qt::AlignCenter);
    QVBoxLayout *stage = makeColumn(10);
    stage->addWidget(m_arena, 1);
    stage->addWidget(m_waiting, 1);
    stage->addWidget(m_podium, 1);
    stage->addWidget(m_strip);
    stage->addWidget(m_controls);
    QHBoxLayout *row = makeRow(gutter);
    row->addLayout(stage, 7);
    row->addWidget(makeSidebar(), 3);
    setLayout(row);
    setFocusProxy(m_controls);
    sounds.follow(m_show.presenter());

    connect(&m_show, &TournamentShow::changed, this, &ShowView::refresh);
    connect(&m_tournament, &TournamentModel::stateChanged, this,
            [this] { m_toPodium->setEnabled(!m_tournament.isUnderWay() && !m_show.isAtPodium()); });
    keepTranslated(this, [this] {
        m_waiting->setText(tr("The bots are warming up…"));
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

void ShowView::hideEvent(QHideEvent * /*event*/)
{
    m_show.autoplay().setRunning(false);
}

QWidget *ShowView::makeSidebar()
{
    m_title->setObjectName(u"showTitle"_s);
    setTextScale(m_title, 1.3, QFont::Bold);
    QTableView *table = makeTable(u"showStandings"_s, &m_standings);
    setTextScale(table, 1.2);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(StandingsText::Name, QHeaderView::Stretch);
    connect(&m_standings, &QAbstractItemModel::modelReset, table, [table] {
        for (int column = StandingsText::Won; column < StandingsText::ColumnCount; ++column)
            table->hideColumn(column);
    });

    QPushButton *leave = makeEscapeButton(u"leaveShow"_s);
    keepTranslated(leave, [leave, table] {
        table->setAccessibleName(tr("Standings"));
        leave->setText(tr("Leave"));
    });
    connect(leave, &QPushButton::clicked, this, &ShowView::closed);
    connect(m_next, &QPushButton::clicked, &m_show, &TournamentShow::skipMatch);
    connect(m_toPodium, &QPushButton::clicked, &m_show, &TournamentShow::skipToPodium);

    QHBoxLayout *buttons = makeRow(6);
    for (QPushButton *button : {m_next, m_toPodium, leave})
        buttons->addWidget(button);
    QVBoxLayout *column = makeColumn(8);
    column->addWidget(m_title);
    column->addWidget(table, 1);
    column->addLayout(buttons);
    return makeCard(column);
}

void ShowView::refresh()
{
    const bool isAtPodium = m_show.isAtPodium();
    const bool isPlaying = !isAtPodium && m_show.matchNumber() > 0;
    const QStringList names = m_tournament.names();
    m_standings.display(m_show.standings(), names);
    m_podium->display(m_show.standings(), names);
    m_title->setText(isAtPodium ? tr("Standings")
                                : tr("Match %L1 of %L2")
                                      .arg(std::max(1, m_show.matchNumber()))
                                      .arg(m_tournament.plan().matchCount()));
    m_arena->setVisible(isPlaying);
    m_strip->setVisible(isPlaying);
    m_waiting->setVisible(!isPlaying && !isAtPodium);
    m_podium->setVisible(isAtPodium);
    m_controls->setVisible(!isAtPodium);
    m_next->setEnabled(!isAtPodium);
    m_toPodium->setEnabled(!isAtPodium && !m_tournament.isUnderWay());
}

} // namespace jokenpo
