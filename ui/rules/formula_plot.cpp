#include "ui/rules/formula_plot.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// How far the curve extends past the smallest and the largest value of q - p.
constexpr double overhang = 0.25;

} // namespace

FormulaPlot::FormulaPlot(QWidget *parent)
    : Chart(parent)
{
    setHeightInLines(7);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FormulaPlot::display(Variant variant, int difference)
{
    m_variant = variant;
    m_difference = difference;
    setAccessibleName(tr("The formula's curve"));
    QStringList values;
    for (int step = -widestDifference(); step <= widestDifference(); ++step)
        values << u"q − p = %1: f = %2"_s.arg(Words::number(step),
                                              Words::decimal(formulaValue(variant, step), 2));
    setAccessibleDescription(values.join(u'\n'));
    update();
}

void FormulaPlot::paint(CardPainter &painter) const
{
    paintAxes(painter);

    constexpr int samples = 240;
    const double reach = widestDifference() + overhang;
    QPolygonF curve;
    for (int sample = 0; sample <= samples; ++sample)
        curve << curveAt(reach * (2.0 * sample / samples - 1));
    painter.setPen(QPen(colors().text, zoomed(2)));
    painter.drawPolyline(curve);

    painter.setBrush(colors().card);
    for (int difference = -widestDifference(); difference <= widestDifference(); ++difference)
        painter.drawEllipse(curveAt(difference), zoomed(3.5), zoomed(3.5));

    painter.setPen(QPen(colors().text, 1, Qt::DashLine));
    painter.drawLine(curveAt(m_difference), pointAt(m_difference, -1.15));
    painter.setPen(QPen(colors().text, zoomed(2)));
    painter.setBrush(colors().gold);
    painter.drawEllipse(curveAt(m_difference), zoomed(8), zoomed(8));
}

int FormulaPlot::widestDifference() const
{
    return static_cast<int>(movesOf(m_variant).size()) - 1;
}

QRectF FormulaPlot::plot() const
{
    const double line = heightOfLines(1);
    return QRectF(rect()).adjusted(1.5 * line, 0, -6.5 * line, -line);
}

QPointF FormulaPlot::pointAt(double difference, double value) const
{
    const QRectF area = plot();
    return area.center()
           + QPointF(difference / (widestDifference() + overhang) * area.width() / 2,
                     -value * (area.height() / 2 - zoomed(10)));
}

QPointF FormulaPlot::curveAt(double difference) const
{
    return pointAt(difference, formulaValue(m_variant, difference));
}

void FormulaPlot::paintAxes(CardPainter &painter) const
{
    const QRectF area = plot();
    const double line = heightOfLines(1);
    const double half = area.height() / 2;
    painter.fillRect(area.adjusted(0, 0, 0, -half),
                     blend(colors().card, colors().seats[Seat::Two], 0.12));
    painter.fillRect(area.adjusted(0, half, 0, 0),
                     blend(colors().card, colors().seats[Seat::One], 0.12));

    painter.useFont(0.85);
    const QStringList meanings{tr("player 1 wins"), tr("tie"), tr("player 2 wins")};
    for (const int value : {-1, 0, 1}) {
        const double y = pointAt(0, value).y();
        painter.fillRect(QRectF(area.left(), std::floor(y), area.width(), 1), colors().border);
        painter.label({0, y - line / 2, area.left() - 5, line}, Qt::AlignRight,
                      Words::number(value), colors().muted);
        painter.label({area.right() + 6, y - line / 2, width() - area.right() - 6, line},
                      Qt::AlignLeft, meanings[value + 1], colors().muted);
    }
    for (int difference = -widestDifference(); difference <= widestDifference(); ++difference) {
        painter.label({pointAt(difference, 0).x() - line, area.bottom(), 2 * line, line},
                      Qt::AlignHCenter, Words::number(difference), colors().muted);
    }
    painter.label({area.right() + 6, area.bottom(), 3 * line, line}, Qt::AlignLeft, u"q − p"_s,
                  colors().muted);
}

} // namespace jokenpo
