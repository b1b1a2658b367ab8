#include "ui/rules/formula_plot.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plot.h"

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
    QStringList values;
    for (int step = -widestDifference(); step <= widestDifference(); ++step)
        values << u"q − p = %1: f = %2"_s.arg(Words::number(step),
                                              Words::decimal(formulaValue(variant, step), 2));
    describeAs(tr("The formula's curve"), values.join(u'\n'));
}

void FormulaPlot::paint(CardPainter &painter) const
{
    constexpr int samples = 240;
    const double reach = widestDifference() + overhang;
    const auto curveAt = [this](double difference) {
        return QPointF(difference, formulaValue(m_variant, difference));
    };
    Plot::Line curve{.color = colors().text};
    for (int sample = 0; sample <= samples; ++sample)
        curve.points << curveAt(reach * (2.0 * sample / samples - 1));

    const double line = heightOfLines(1);
    const QRectF box = QRectF(rect()).adjusted(0, 0, -6 * line, 0);
    const Plot plot{.lines = {curve},
                    .reference = QPolygonF({curveAt(m_difference), QPointF(m_difference, -1.2)}),
                    .range = {-reach, -1.2, 2 * reach, 2.4}};
    const QTransform toBox = plot.paint(painter, box);

    const QStringList meanings{tr("player 1 wins"), tr("tie"), tr("player 2 wins")};
    const QRectF margin(box.right(), -line / 2, 6 * line, line);
    for (const int value : {-1, 0, 1})
        painter.label(margin.translated(0, toBox.map(QPointF(0, value)).y()), Qt::AlignLeft,
                      meanings[value + 1], colors().muted);
    painter.label(margin.translated(0, height() - line / 2), Qt::AlignLeft, u"q − p"_s,
                  colors().muted);

    painter.setPen(QPen(colors().text, zoomed(2)));
    for (int difference = -widestDifference(); difference <= widestDifference(); ++difference) {
        const bool isChosen = difference == m_difference;
        const double radius = zoomed(isChosen ? 8 : 3.5);
        painter.setBrush(isChosen ? colors().gold : colors().card);
        painter.drawEllipse(toBox.map(curveAt(difference)), radius, radius);
    }
}

int FormulaPlot::widestDifference() const
{
    return static_cast<int>(movesOf(m_variant).size()) - 1;
}

} // namespace jokenpo
