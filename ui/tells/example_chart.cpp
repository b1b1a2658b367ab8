#include "ui/tells/example_chart.h"

#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// In widths of a hand.
constexpr double arrowWidth = 0.5;
constexpr double handHeight = 0.78;

/// How wide an example is, in widths of a hand.
double widthOf(const Example &example)
{
    const auto &[beforeLast, last, faced] = example.context;
    const int hands = 1 + (beforeLast ? 1 : 0) + (last ? 1 : 0) + (faced ? 1 : 0);
    return hands + arrowWidth * example.roundsBefore();
}

} // namespace

ExampleChart::ExampleChart(QWidget *parent)
    : Chart(parent)
{
    setObjectName(u"examples"_s);
}

void ExampleChart::display(std::vector<Row> rows, int ownTone, int opponentsTone)
{
    m_rows = std::move(rows);
    m_ownTone = ownTone;
    m_opponentsTone = opponentsTone;
    const auto count = static_cast<double>(m_rows.size());
    setHeightInLines(2.3 * count, 9 * count);

    QStringList lines;
    for (const auto &[label, example] : m_rows)
        lines << (label.isEmpty() ? describe(example) : label + ": "_L1 + describe(example));
    describeAs(tr("Examples"), lines.join(u'\n'));
}

QString ExampleChart::describe(const Example &example)
{
    const auto &[beforeLast, last, faced] = example.context;
    QStringList before;
    if (beforeLast)
        before << Words::moveName(*beforeLast);
    if (last && faced)
        before << tr("%1 against %2").arg(Words::moveName(*last), Words::moveName(*faced));
    else if (last)
        before << Words::moveName(*last);
    else if (faced)
        before << tr("the opponent's %1").arg(Words::moveName(*faced));
    const QString move = Words::moveName(example.move);
    return before.isEmpty() ? move : tr("%1, then %2").arg(before.join(", "_L1), move);
}

void ExampleChart::paint(CardPainter &painter) const
{
    double labels = 0;
    double hands = 1;
    for (const auto &[label, example] : m_rows) {
        labels =
            std::max(labels, label.isEmpty() ? 0 : painter.textWidth(label) + heightOfLines(1));
        hands = std::max(hands, widthOf(example));
    }
    const double pitch = height() / std::max<double>(1, static_cast<double>(m_rows.size()));
    const double hand = std::min((width() - labels - 2) / hands, 0.85 * pitch / handHeight);
    for (double top = 0; const auto &[label, example] : m_rows) {
        painter.useFont(1);
        painter.label({0, top, labels, pitch}, Qt::AlignLeft, label, colors().muted);
        paintRow(painter, example,
                 {labels, top + (pitch - hand * handHeight) / 2, hand, hand * handHeight});
        top += pitch;
    }
}

/// `hand` is the place of the first hand.
void ExampleChart::paintRow(CardPainter &painter, const Example &example, QRectF hand) const
{
    const double width = hand.width();
    const auto paintHand = [&](Move move, bool isOpponents) {
        painter.save();
        painter.translate(hand.center());
        painter.scale(isOpponents ? -1 : 1, 1);
        const QRectF box = hand.translated(-hand.center());
        paintMoveIcon(painter, move, isOpponents ? m_opponentsTone : m_ownTone,
                      box.adjusted(0.07 * width, 0.05 * width, -0.07 * width, -0.05 * width));
        painter.restore();
        hand.translate(width, 0);
    };
    const auto paintArrow = [&] {
        const QPointF start(hand.left() + 0.07 * width, hand.center().y());
        const QPointF neck = start + QPointF(0.2 * width, 0);
        painter.setPen(roundPen(colors().muted, std::max(1.5, width / 28)));
        painter.drawLine(start, neck);
        painter.arrowHead({neck, neck + QPointF(0.14 * width, 0)}, colors().muted);
        hand.translate(arrowWidth * width, 0);
    };

    const auto &[beforeLast, last, faced] = example.context;
    if (beforeLast) {
        paintHand(*beforeLast, false);
        paintArrow();
    }
    if (last)
        paintHand(*last, false);
    if (faced)
        paintHand(*faced, true);
    if (last || faced)
        paintArrow();
    painter.fillRounded(hand, width / 6, blend(colors().card, colors().guessed, 0.1));
    painter.strokeRounded(hand, width / 6, colors().guessed, std::max(2.0, width / 30));
    paintHand(example.move, false);
}

} // namespace jokenpo
