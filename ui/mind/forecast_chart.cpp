#include "ui/mind/forecast_chart.h"

#include "model/mind/forecast_model.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr double rowNameSize = 0.88;

int scrollBarHeight()
{
    return qRound(zoomed(9));
}

} // namespace

ForecastChart::ForecastChart(const ForecastModel &mind, QWidget *parent)
    : Chart(parent)
    , m_mind(mind)
    , m_scroll(new QScrollBar(Qt::Horizontal, this))
{
    setObjectName(u"forecastChart"_s);
    setMouseTracking(true);
    connect(m_scroll, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&mind, &ForecastModel::changed, this, &ForecastChart::refresh);
    keepTranslated(this, [this] { refresh(); });
}

int ForecastChart::roundCount() const
{
    return m_mind.isPeeking() ? m_mind.roundNumber() : m_mind.presenter().shown().roundCount();
}

std::optional<Move> ForecastChart::playedIn(int round) const
{
    const Match &shown = m_mind.presenter().shown();
    if (round >= shown.roundCount())
        return std::nullopt;
    return shown.rounds()[round].moves[m_mind.subject()];
}

const Forecast &ForecastChart::forecastOf(int round) const
{
    return playedIn(round) ? m_mind.log(m_mind.subject()).forecast(round)
                           : m_mind.explanation().forecast;
}

QString ForecastChart::describe(int round) const
{
    const QString odds = tr("Round %L1: %2.")
                             .arg(round + 1)
                             .arg(Words::percentages(m_mind.variant(), forecastOf(round)));
    const std::optional<Move> played = playedIn(round);
    return played ? odds + u' ' + tr("%1 was played.").arg(Words::moveName(*played)) : odds;
}

void ForecastChart::refresh()
{
    const auto rows = static_cast<double>(movesOf(m_mind.variant()).size());
    setHeightInLines(1.1 * rows + 1.5, 5 * rows + 1.5);

    QStringList latestFirst;
    for (int round = roundCount() - 1; round >= std::max(0, roundCount() - maxSpokenPoints);
         --round)
        latestFirst << describe(round);
    describeAs(tr("Forecast, round by round"),
               latestFirst.isEmpty() ? tr("No rounds yet") : latestFirst.join(u'\n'));
    m_highlighted.reset();
    scrollToLatest();
}

void ForecastChart::scrollToLatest()
{
    m_scroll->setGeometry(qRound(plot().left()), height() - scrollBarHeight(),
                          qRound(plot().width()), scrollBarHeight());
    m_scroll->setRange(0, std::max(0, roundCount() - columnCount()));
    m_scroll->setPageStep(columnCount());
    m_scroll->setValue(m_scroll->maximum());
    m_scroll->setVisible(m_scroll->maximum() > 0);
}

void ForecastChart::resizeEvent(QResizeEvent * /*event*/)
{
    scrollToLatest();
}

void ForecastChart::wheelEvent(QWheelEvent *event)
{
    QCoreApplication::sendEvent(m_scroll, event);
}

void ForecastChart::mouseMoveEvent(QMouseEvent *event)
{
    const double share = (event->position().x() - plot().left()) / plot().width();
    if (const int round = m_scroll->value() + qFloor(share * columnCount());
        share >= 0 && share < 1 && round < roundCount() && round != m_highlighted)
        highlight(round);
}

void ForecastChart::keyPressEvent(QKeyEvent *event)
{
    if (roundCount() == 0 || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        Chart::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Left ? -1 : 1;
    highlight(std::clamp(m_highlighted.value_or(roundCount()) + step, 0, roundCount() - 1));
}

void ForecastChart::leaveEvent(QEvent * /*event*/)
{
    m_highlighted.reset();
    update();
}

void ForecastChart::highlight(int round)
{
    m_highlighted = round;
    m_scroll->setValue(std::clamp(m_scroll->value(), round + 1 - columnCount(), round));
    const double x = plot().left() + plot().width() * (round - m_scroll->value()) / columnCount();
    QToolTip::showText(mapToGlobal(QPoint(qRound(x), height())), plainToolTip(describe(round)),
                       this);
    announce(this, describe(round));
    update();
}

QString ForecastChart::ticksLabel() const
{
    //: Heads a row of ticks, one for each round in which the bot guessed right.
    return m_mind.config().players.mode() == PlayMode::Solo ? tr("Read you") : tr("Read");
}

/// The area of the moves' rows.
QRectF ForecastChart::plot() const
{
    const QFontMetrics metrics(scaledFont(font(), rowNameSize));
    int names = metrics.horizontalAdvance(ticksLabel());
    for (const Move move : movesOf(m_mind.variant()))
        names = std::max(names, metrics.horizontalAdvance(Words::moveName(move)));
    return QRectF(rect()).adjusted(names + zoomed(9), 0, 0,
                                   -heightOfLines(0.95) - scrollBarHeight());
}

int ForecastChart::columnCount() const
{
    // A short match gets wider columns.
    const int most = std::max(1, qFloor(plot().width() / zoomed(13.5)));
    return roundCount() <= most / 2 ? std::max(1, most / 2) : most;
}

/// The probability at the top of each row: the highest on the screen, and at least twice chance.
double ForecastChart::highestShown() const
{
    double highest = 2 * chanceLevel(m_mind.variant());
    const int first = m_scroll->value();
    const int end = std::min(roundCount(), first + columnCount());
    for (int round = first; round < end; ++round)
        highest = std::max(highest, std::ranges::max(forecastOf(round).values));
    return highest;
}

void ForecastChart::paint(CardPainter &painter) const
{
    const auto moves = movesOf(m_mind.variant());
    const QRectF area = plot();
    const double pitch = area.height() / static_cast<double>(moves.size());
    painter.useFont(rowNameSize);
    QRectF row(area.left(), 0, area.width(), pitch - zoomed(pitch > 24 ? 4 : 2));
    const double highest = highestShown();
    for (const Move move : moves) {
        paintRow(painter, move, row, highest);
        row.translate(0, pitch);
    }
    row.setHeight(heightOfLines(0.95));
    paintTicks(painter, row);

    if (m_highlighted) {
        const double column = area.width() / columnCount();
        painter.strokeRounded(
            {area.left() + (*m_highlighted - m_scroll->value()) * column, 0, column, row.bottom()},
            3, colors().text, 1);
    }
}

void ForecastChart::paintRow(CardPainter &painter, Move move, const QRectF &row,
                             double highest) const
{
    painter.label({0, row.top(), row.left(), row.height()}, Qt::AlignLeft, Words::moveName(move),
                  colors().text);
    painter.fillRounded(row, std::min(zoomed(6), row.height() / 4), colors().raised);

    const QColor faint = blend(colors().raised, colors().moves[move], 0.32);
    const double column = row.width() / columnCount();
    const int first = m_scroll->value();
    const int end = std::min(roundCount(), first + columnCount());
    for (int round = first; round < end; ++round) {
        const bool wasPlayed = playedIn(round) == move;
        // The played move keeps a sliver, so that it shows even where its probability was 0.
        const double height =
            std::max(wasPlayed ? 2.0 : 0.0, row.height() * forecastOf(round)[move] / highest);
        painter.fillRounded({std::round(row.left() + (round - first) * column + zoomed(2)),
                             row.bottom() - height, std::round(column - zoomed(4)), height},
                            2, wasPlayed ? colors().moves[move] : faint);
    }
    const double chance =
        std::round(row.bottom() - row.height() * chanceLevel(m_mind.variant()) / highest) + 0.5;
    painter.setPen(QPen(colors().border, 1, Qt::DashLine));
    painter.drawLine(QLineF(row.left(), chance, row.right(), chance));
}

void ForecastChart::paintTicks(CardPainter &painter, const QRectF &row) const
{
    painter.label({0, row.top(), row.left(), row.height()}, Qt::AlignLeft, ticksLabel(),
                  colors().text);
    const double column = row.width() / columnCount();
    const int first = m_scroll->value();
    const int end = first + columnCount();
    for (int round = first; round < end && playedIn(round); ++round) {
        const QPointF centre(row.left() + (round - first + 0.5) * column, row.center().y());
        if (m_mind.log(m_mind.subject()).wasGuessed(round)) {
            painter.setPen(
                QPen(colors().text, zoomed(1.8), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            const auto at = [&](double x, double y) {
                return centre + QPointF(zoomed(x), zoomed(y));
            };
            painter.drawPolyline(QPolygonF({at(-4, 0.5), at(-1.2, 3.8), at(4, -3.8)}));
        } else {
            painter.setPen(QPen(colors().border, zoomed(3), Qt::SolidLine, Qt::RoundCap));
            painter.drawPoint(centre);
        }
    }
}

} // namespace jokenpo
