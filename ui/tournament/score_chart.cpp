#include "tournament/score_chart.h"

#include "theme/theme.h"
#include "widgets/axes.h"

namespace jokenpo {
namespace {

/// Points of (round, score), at most about `mostPoints` of them.
PerSeat<QPolygonF> scoreLines(const Match &match, int mostPoints)
{
    const int stride = match.roundCount() / mostPoints + 1;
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
    : QWidget(parent)
    , m_match(match)
{
    setMinimumHeight(6 * fontMetrics().height());
}

void ScoreChart::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const PerSeat<QPolygonF> lines = scoreLines(m_match, std::max(1, width() / 2));
    const Axes axes(painter, rect(), QPolygonF(lines[Seat::One] + lines[Seat::Two]).boundingRect());
    axes.paint(painter);
    for (const Seat seat : bothSeats) {
        const QPolygonF points = axes.map(lines[seat]);
        painter.seriesLine(points, colors().seats[seat]);
        painter.fillRounded({points.back() - QPointF(5, 5), QSizeF(10, 10)},
                            seat == Seat::Two ? 5 : 1, colors().seats[seat]);
    }
}

} // namespace jokenpo
