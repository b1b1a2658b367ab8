#include "ui/mind/forecast_chart.h"

#include "model/mind/decision_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QMouseEvent>
#include <QToolTip>

#include <ranges>

using namespace Qt::StringLiterals;

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr double pixelsPerPoint = 5;
constexpr int shortestAxis = 10;

} // namespace

ForecastChart::ForecastChart(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
{
    setObjectName(u"forecastChart"_s);
    setMouseTracking(true);
    setHeightInLines(4.5);
    connect(&mind, &ForecastModel::changed, this, &ForecastChart::refresh);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Forecast, round by round"));
        refresh();
    });
}

void ForecastChart::refresh()
{
    const int points = std::min(m_mind.roundNumber(), maxSpokenPoints);
    QStringList sentences;
    for (int point = 0; point < points; ++point)
        sentences << describe(roundsOf(point, points));
    setAccessibleDescription(sentences.join(u'\n'));
    m_hoveredPoint.reset();
    update();
}

QString ForecastChart::describe(Rounds rounds) const
{
    const auto [first, last] = rounds;
    const QString when = first == last ? tr("Round %L1").arg(first)
                                       : tr("Mean of rounds %L1 to %L2").arg(first).arg(last);
    return when + ": "_L1 + Words::percentages(m_mind.variant(), m_mind.meanForecast(first, last));
}

void ForecastChart::paint(CardPainter &painter) const
{
    painter.useFont(0.8);
    paintExploration(painter);
    paintAxes(painter);
    paintLines(painter);
    paintLegend(painter);
    if (m_hoveredPoint) {
        const double x = xOf(roundsOf(*m_hoveredPoint));
        painter.setPen(QPen(colors().text, 1));
        painter.drawLine(QLineF(x, plot().top(), x, plot().bottom()));
    }
}

void ForecastChart::mouseMoveEvent(QMouseEvent *event)
{
    const auto distance = [&](int point) {
        return std::abs(xOf(roundsOf(point)) - event->position().x());
    };
    highlightPoint(std::ranges::min(std::views::iota(0, pointCount()), {}, distance));
}

void ForecastChart::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) {
        Chart::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Left ? -1 : 1;
    highlightPoint(std::clamp(m_hoveredPoint.value_or(pointCount()) + step, 0, pointCount() - 1));
}

void ForecastChart::highlightPoint(int point)
{
    const Rounds rounds = roundsOf(point);
    const QPointF spot(xOf(rounds), plot().bottom());
    QToolTip::showText(mapToGlobal(spot.toPoint()), plainToolTip(describe(rounds)), this);
    announce(this, describe(rounds));
    m_hoveredPoint = point;
    update();
}

void ForecastChart::leaveEvent(QEvent * /*event*/)
{
    m_hoveredPoint.reset();
    update();
}

QRectF ForecastChart::plot() const
{
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(Words::percent(1)), 0.85 * line,
                                   -zoomed(5), -1.6 * line);
}

int ForecastChart::lastRoundOnAxis() const
{
    return std::max(m_mind.roundNumber(), shortestAxis);
}

double ForecastChart::xOf(double round) const
{
    return plot().left() + plot().width() * (round - 1) / (lastRoundOnAxis() - 1);
}

int ForecastChart::pointCount() const
{
    return std::min(m_mind.roundNumber(),
                    std::max(2, qFloor(plot().width() / zoomed(pixelsPerPoint))));
}

ForecastChart::Rounds ForecastChart::roundsOf(int point, int points) const
{
    const int rounds = m_mind.roundNumber();
    return {point * rounds / points + 1, (point + 1) * rounds / points};
}

double ForecastChart::xOf(Rounds rounds) const
{
    return xOf((rounds.first + rounds.last) / 2.0);
}

void ForecastChart::paintExploration(CardPainter &painter) const
{
    const int warmUp = std::min(m_mind.explanation().warmUp, lastRoundOnAxis());
    if (warmUp == 0)
        return;
    QRectF band = plot();
    band.setTop(0);
    band.setRight(std::min(xOf(warmUp + 0.5), band.right()));
    painter.fillRect(band, colors().raised);

    const QString progress = DecisionText(m_mind).exploration();
    const QString label = progress.isEmpty() ? tr("exploring") : progress;
    if (painter.textWidth(label) + 8 <= band.width()) {
        painter.label({band.left(), 0, band.width(), plot().top()}, Qt::AlignHCenter, label,
                      colors().muted);
    }
}

void ForecastChart::paintAxes(CardPainter &painter) const
{
    const QRectF area = plot();
    const double line = painter.fontMetrics().height();
    for (const double level : {0.0, 0.5, 1.0}) {
        const double y = area.bottom() - level * area.height();
        painter.fillRect(QRectF(area.left(), std::floor(y), area.width(), 1), colors().border);
        painter.label({0, y - line / 2, area.left() - 4, line}, Qt::AlignRight,
                      Words::percent(level), colors().muted);
    }

    const int step = tickStep(lastRoundOnAxis(), 5);
    for (int round = 0; round <= lastRoundOnAxis(); round += step) {
        const QString label = Words::number(std::max(round, 1));
        const double size = painter.textWidth(label);
        const double left = std::min(xOf(std::max(round, 1)) - size / 2, width() - size);
        painter.label({left, area.bottom() + 1, size, line}, Qt::AlignLeft, label, colors().muted);
    }
}

void ForecastChart::paintLines(CardPainter &painter) const
{
    const QRectF area = plot();
    PerMove<QPolygonF> lines;
    for (int point = 0; point < pointCount(); ++point) {
        const Rounds rounds = roundsOf(point);
        const Forecast forecast = m_mind.meanForecast(rounds.first, rounds.last);
        for (const Move move : movesOf(m_mind.variant()))
            lines[move] << QPointF(xOf(rounds), area.bottom() - forecast[move] * area.height());
    }
    for (const Move move : movesOf(m_mind.variant())) {
        painter.seriesLine(lines[move], colors().moves[move]);
        painter.moveMarker(move, lines[move].back());
    }
}

void ForecastChart::paintLegend(CardPainter &painter) const
{
    const double line = painter.fontMetrics().height();
    QRectF entry(plot().left(), height() - line, 0, line);
    for (const Move move : movesOf(m_mind.variant())) {
        painter.moveMarker(move, {entry.left() + zoomed(4), entry.center().y()});
        entry.setWidth(painter.textWidth(Words::moveName(move)) + zoomed(11));
        painter.label(entry, Qt::AlignRight, Words::moveName(move), colors().muted);
        entry.translate(entry.width() + zoomed(10), 0);
    }
}

} // namespace jokenpo
