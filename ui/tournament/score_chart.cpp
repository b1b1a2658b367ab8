#include "tournament/score_chart.h"

#include "text/words.h"
#include "theme/theme.h"
#include "widgets/painting.h"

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
    painter.useFont(0.85);
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(3 * line, line / 2, -1.5 * line, -line);
    const PerSeat<QPolygonF> lines = scoreLines(m_match, std::max(1, width() / 2));
    const QRectF range =
        QPolygonF(lines[Seat::One] + lines[Seat::Two] + QPolygonF({{1, 1}})).boundingRect();
    const QTransform toPlot =
        QTransform::fromTranslate(plot.left(), plot.bottom())
            .scale(plot.width() / range.width(), -plot.height() / range.height())
            .translate(0, -range.top());

    const int scoreStep = tickStep(qRound(range.height()), 5);
    for (int score = qRound(range.top()) / scoreStep * scoreStep; score <= range.bottom();
         score += scoreStep) {
        const double y = std::floor(toPlot.map(QPointF(0, score)).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1),
                         score == 0 ? colors().muted : colors().hover);
        painter.label({0, y - line / 2, plot.left() - 6, line}, Qt::AlignRight,
                      Words::number(score), colors().muted);
    }
    const int roundStep = tickStep(qRound(range.width()), 6);
    for (int round = 0; round <= range.right(); round += roundStep) {
        painter.label({toPlot.map(QPointF(round, 0)).x() - 2 * line, plot.bottom(), 4 * line, line},
                      Qt::AlignHCenter, Words::number(round), colors().muted);
    }
    for (const Seat seat : bothSeats) {
        const QPolygonF points = toPlot.map(lines[seat]);
        painter.seriesLine(points, colors().seats[seat]);
        painter.fillRounded({points.back() - QPointF(5, 5), QSizeF(10, 10)},
                            seat == Seat::Two ? 5 : 1, colors().seats[seat]);
    }
}

} // namespace jokenpo
