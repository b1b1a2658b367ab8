#include "ui/widgets/plot.h"

#include "text/words.h"
#include "ui/theme/theme.h"

#include <QtMath>

namespace jokenpo {
namespace {

/// The smallest of 1, 2, 5, 10, 20... that covers `range` in at most `maxSteps` steps.
int tickStep(double range, int maxSteps)
{
    for (int magnitude = 1;; magnitude *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * magnitude * maxSteps >= range)
                return digit * magnitude;
        }
    }
}

void paintLine(CardPainter &painter, const Plot::Line &line, const QPolygonF &points)
{
    // One segment at a time, because an antialiased polyline that zigzags is far slower.
    painter.setPen(QPen(line.color, zoomed(1.8), Qt::SolidLine, Qt::SquareCap));
    for (qsizetype index = 1; index < points.size(); ++index)
        painter.drawLine(points[index - 1], points[index]);

    painter.setPen(QPen(line.color, zoomed(8), Qt::SolidLine,
                        line.hasSquareDots ? Qt::SquareCap : Qt::RoundCap));
    if (line.dots == Plot::Dots::Everywhere)
        painter.drawPoints(points);
    else if (line.dots == Plot::Dots::AtEnd)
        painter.drawPoint(points.back());
}

} // namespace

QTransform Plot::paint(CardPainter &painter, const QRectF &box) const
{
    QPolygonF all = QPolygonF(range) + reference;
    for (const Line &each : lines)
        all += each.points;
    const QRectF data = all.boundingRect();

    painter.useFont(0.85);
    const double line = painter.fontMetrics().height();
    const auto valueText = [this](double value) {
        return isPercent ? Words::percent(value / 100) : Words::number(qRound(value));
    };
    const double valueWidth = std::max(painter.textWidth(valueText(data.top())),
                                       painter.textWidth(valueText(data.bottom())));
    const double tickWidth = painter.textWidth(Words::number(qRound(data.right()))) + line;
    const bool hasBottomLabels = !ends || !ends->first.isEmpty();
    const QRectF area =
        box.adjusted(valueWidth + zoomed(8), line / 2, ends ? -zoomed(5) : -tickWidth / 2,
                     hasBottomLabels ? -line : -line / 2);
    const QTransform toArea =
        QTransform::fromTranslate(area.left(), area.bottom())
            .scale(area.width() / data.width(), -area.height() / data.height())
            .translate(-data.left(), -data.top());

    const QPolygonF shape = toArea.map(reference);
    if (reference.isClosed()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(blend(colors().card, colors().muted, 0.22));
        painter.drawPolygon(shape);
    } else {
        painter.setPen(QPen(colors().text, 1, Qt::DashLine));
        painter.drawPolyline(shape);
    }

    const int valueStep =
        tickStep(data.height(), std::clamp(qRound(area.height() / line / 1.5), 2, 5));
    for (int value = qCeil(data.top()) / valueStep * valueStep; value <= data.bottom();
         value += valueStep) {
        const double y = std::floor(toArea.map(QPointF(0, value)).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1),
                         value == 0 ? colors().muted : colors().hover);
        painter.label({box.left(), y - line / 2, valueWidth + 1, line}, Qt::AlignRight,
                      valueText(value), colors().muted);
    }

    const QRectF bottom(area.left(), area.bottom(), area.width(), line);
    if (ends) {
        painter.label(bottom, Qt::AlignLeft, ends->first, colors().muted);
        painter.label(bottom, Qt::AlignRight, ends->second, colors().muted);
    }
    const int step = tickStep(data.width(), std::clamp(qFloor(area.width() / tickWidth), 1, 10));
    for (int tick = qCeil(data.left()) / step * step; tick <= data.right() && !ends; tick += step) {
        painter.label(
            {toArea.map(QPointF(tick, 0)).x() - tickWidth / 2, bottom.top(), tickWidth, line},
            Qt::AlignHCenter, Words::number(tick), colors().muted);
    }

    if (!shape.isEmpty()) {
        // It goes inside a band's lower corner, and under a line.
        const double y = reference.isClosed() ? shape.front().y() - 1.3 * line : shape.back().y();
        painter.label({area.left(), y, area.width() - zoomed(8), line}, Qt::AlignRight,
                      referenceName, colors().muted);
    }
    for (const Line &each : lines)
        paintLine(painter, each, toArea.map(each.points));
    return toArea;
}

} // namespace jokenpo
