#include "ui/tournament/match_view.h"

#include "model/tournament/tournament_model.h"
#include "text/words.h"
#include "tournament/report.h"
#include "ui/tournament/round_mosaic.h"
#include "ui/tournament/score_chart.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchView::MatchView(const TournamentModel &tournament, QWidget *parent)
    : QWidget(parent)
    , m_tournament(tournament)
    , m_game(new ChoiceBox(u"game"_s))
    , m_note(makeParagraph(u"matchNote"_s, "well"))
    , m_charts(new QWidget)
    , m_mosaic(new RoundMosaic(m_match))
    , m_chart(new ScoreChart(m_match))
    , m_scores{new ElidedLabel(u"matchScore1"_s, "seat1"),
               new ElidedLabel(u"matchScore2"_s, "seat2")}
    , m_logsTitle(makeTitle([] { return tr("Logs"); }))
    , m_logs{makeTextPane(u"log1"_s), makeTextPane(u"log2"_s)}
{
    QPushButton *back = makeEscapeButton(u"closeMatch"_s);
    setFocusProxy(back);
    m_note->hide(); // Or it would make the page taller before any match is opened.

    for (QLabel *score : m_scores.values)
        setTextScale(score, 1.25, QFont::Bold);

    QHBoxLayout *header =
        makeRow(gutter, {back, m_scores[Seat::One], m_scores[Seat::Two], Stretch{}, m_game});
    QHBoxLayout *logs = makeRow(gutter, {m_logs[Seat::One], m_logs[Seat::Two]});

    m_charts->setLayout(makeColumn(6, {makeTitle([] { return tr("Round by round"); }),
                                       {m_mosaic, 4},
                                       makeTitle([] { return tr("Score"); }),
                                       {m_chart, 3}}));

    setLayout(makeColumn(6, {header, m_note, {m_charts, 7}, m_logsTitle, {logs, 3}}));

    connect(back, &QPushButton::clicked, this, &MatchView::closed);
    connect(m_game, &QComboBox::activated, this, &MatchView::refresh);
    connect(&tournament, &TournamentModel::started, this, [this] {
        m_games.clear();
        emit closed();
    });
    keepTranslated(this, [=, this] {
        back->setText(tr("Back"));
        m_game->setPurpose(tr("Game"));
        refresh();
    });
}

void MatchView::open(int entrant, int opponent)
{
    m_games = m_tournament.matchesBetween(entrant, opponent);
    m_game->setCurrentIndex(0);
    refresh();
}

void MatchView::refresh()
{
    if (m_games.isEmpty())
        return;
    QStringList games;
    for (qsizetype game = 1; game <= m_games.size(); ++game)
        games << tr("Game %L1").arg(game);
    m_game->setLabels(games);
    m_game->setVisible(games.size() > 1);

    const MatchRecord &record = m_tournament.records()[m_games[m_game->currentIndex()]];
    const QStringList names = m_tournament.names();
    m_match = record.replay(m_tournament.plan().rules);
    for (const Seat seat : bothSeats) {
        const MatchRecord::Side &side = record.sides[seat];
        const QString &name = names[record.pairing.entrants[seat]];
        const QString shortName = fontMetrics().elidedText(name, Qt::ElideRight, heightOfLines(8));
        m_scores[seat]->setText(u"%1 %2  %3"_s.arg(seat == Seat::One ? u"■"_s : u"●"_s, shortName,
                                                   Words::number(side.score)));
        m_logs[seat]->setAccessibleName(tr("Log of %1").arg(name));
        m_logs[seat]->setPlaceholderText(tr("%1 logged nothing.").arg(name));
        m_logs[seat]->setPlainText(side.fault
                                       ? tr("%1 forfeited. %2").arg(name, side.fault->reason())
                                             + u"\n\n"_s + side.log
                                       : side.log);
        const PlayerRef &bot = m_tournament.plan().entrants[record.pairing.entrants[seat]];
        m_logs[seat]->setVisible(bot.program() || side.fault);
    }
    const bool hasLogs = !std::ranges::all_of(m_logs.values, &QWidget::isHidden);
    m_logsTitle->setVisible(hasLogs);
    // A match that was forfeited at the start leaves all the room to the reasons.
    m_charts->setVisible(!record.moves.empty() || !hasLogs);
    m_note->setVisible(record.voidRounds > 0);
    m_note->setText(StandingsText::voidRoundsNote(record));
    m_mosaic->refresh();
    m_chart->refresh();
}

} // namespace jokenpo
