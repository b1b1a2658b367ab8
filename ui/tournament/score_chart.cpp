#include "ui/tournament/score_chart.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/plot.h"

namespace jokenpo {
namespace {

/// Points of (round, score), at most about `maxPoints` of them.
PerSeat<QPolygonF> scoreLines(const Match &match, int maxPoints)
{
    const int stride = match.roundCount() / maxPoints + 1;
    PerSeat<QPolygonF> lines{QPolygonF(1), QPolygonF(1)};
    PerSeat<Tally> tallies;
    int number = 0;
    for (const Round &round : match.rounds()) {
        scoreRound(match.rules().scoring, round.outcome, tallies);
        ++number;
        if (number % stride != 0 && number != match.roundCount())
            continue;
        for (const Seat seat : bothSeats)
            lines[seat] << QPointF(number, tallies[seat].score);
    }
    return lines;
}

} // namespace

ScoreChart::ScoreChart(const Match &match, QWidget *parent)
    : Chart(parent)
    , m_match(match)
{
    setHeightInLines(6);
}

void ScoreChart::refresh()
{
    const PerSeat<QPolygonF> lines = scoreLines(m_match, maxSpokenPoints);
    QStringList sentences;
    for (qsizetype point = 1; point < lines[Seat::One].size(); ++point) {
        const QPoint one = lines[Seat::One][point].toPoint();
        const QPoint two = lines[Seat::Two][point].toPoint();
        sentences << tr("After round %L1: %2 to %3")
                         .arg(one.x())
                         .arg(Words::number(one.y()), Words::number(two.y()));
    }
    describeAs(tr("Score"), sentences.join(u'\n'));
}

void ScoreChart::paint(CardPainter &painter) const
{
    const PerSeat<QPolygonF> lines = scoreLines(m_match, std::max(1, width() / 2));
    Plot plot;
    for (const Seat seat : bothSeats)
        plot.lines.push_back(
            {lines[seat], colors().seats[seat], Plot::Dots::AtEnd, seat == Seat::One});
    plot.paint(painter, rect());
}

} // namespace jokenpo
