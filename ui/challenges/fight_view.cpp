#include "ui/challenges/fight_view.h"

#include "model/challenges/challenge_text.h"
#include "model/challenges/table_challenge.h"
#include "model/play/exhibition.h"
#include "ui/arena/arena_view.h"
#include "ui/challenges/notebook_chart.h"
#include "ui/play/round_strip.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

FightView::FightView(Exhibition &fight, const TableChallenge &challenge, QWidget *parent)
    : QWidget(parent)
    , m_fight(fight)
    , m_challenge(challenge)
    , m_arena(new ArenaView(fight.presenter(), nullptr, this))
    , m_ownTable(new NotebookChart)
    , m_opponentTitle(makeTitle([] { return tr("Its opponent"); }))
    , m_opponentTable(new NotebookChart)
    , m_button(makeButton(u"leaveFight"_s, "hero"))
{
    m_ownTable->setObjectName(u"fightTable"_s);
    QVBoxLayout *stage = makeColumn(
        8, {{m_arena, 1}, new RoundStrip(fight.presenter()), {m_button, 0, Qt::AlignHCenter}});
    QVBoxLayout *tables = makeColumn(6, {makeTitle([] { return tr("Your bot"); }),
                                         {m_ownTable, 150},
                                         m_opponentTitle,
                                         {m_opponentTable, 100},
                                         Stretch{1}});
    setLayout(makeCardRow({{stage, 60}, {makeScrollingCard(new QFrame(this), tables), 40}}));
    setFocusProxy(m_button);

    m_arena->feed().setAmendment([this](Scene &scene) { amend(scene); });
    ignoreDoubleClicks(m_button);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_fight.isRunning())
            m_fight.skip();
        else
            emit closed();
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this,
            &FightView::closed);
    connect(&fight.presenter(), &Presenter::changed, this, &FightView::refresh);
    keepTranslated(this, [this] { refresh(); });
    m_arena->feed().refresh();
}

void FightView::hideEvent(QHideEvent * /*event*/)
{
    m_fight.skip();
}

void FightView::refresh()
{
    const Presenter &presenter = m_fight.presenter();
    const Players &players = presenter.config().players;
    for (const auto &[seat, chart] :
         {std::pair(Seat::One, m_ownTable), std::pair(Seat::Two, m_opponentTable)}) {
        if (const BotTable *table = players[seat].table())
            chart->display(NotebookPage::inFight(*table, presenter, seat));
        chart->setVisible(players[seat].table());
    }
    m_opponentTitle->setVisible(players[Seat::Two].table());
    m_button->setText(m_fight.isRunning() ? tr("Skip to the end") : tr("Go on"));
}

void FightView::amend(Scene &scene) const
{
    if (!scene.isFinished || m_fight.presenter().config().challenge.isEmpty())
        return;
    scene.celebrates = m_challenge.lastTryPasses();
    scene.starsEarned = scene.celebrates ? m_challenge.stars() : 0;
    scene.matchOutcome = static_cast<int>(scene.celebrates ? Outcome::OneWins : Outcome::TwoWins);
    scene.verdict = scene.celebrates ? tr("Your bot did it!") : tr("Not enough yet");
    scene.tell = m_challenge.report();
}

} // namespace jokenpo
