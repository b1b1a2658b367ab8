#include "ui/tells/transition_diagram.h"

#include "text/words.h"
#include "ui/art/move_disc.h"
#include "ui/tells/share_charts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QPainterPath>

namespace jokenpo {
namespace {

QPointF toward(double degrees, double length)
{
    return QLineF::fromPolar(length, degrees).p2();
}

} // namespace

TransitionDiagram::TransitionDiagram(QWidget *parent)
    : Chart(parent)
{
    setMinimumSize(260, 240);
}

void TransitionDiagram::display(Variant variant, Breakdown transitions)
{
    m_variant = variant;
    m_transitions = std::move(transitions);
    describeAs(m_transitions.title, ShareCharts::describe(m_transitions));
}

void TransitionDiagram::paint(CardPainter &painter) const
{
    const std::vector<Arrow> all = arrows();
    for (const Arrow &arrow : all)
        paintArrow(painter, arrow);
    for (const Move move : movesOf(m_variant))
        paintMoveDisc(painter, move, centreOf(move), nodeRadius());
    QRegion taken;
    for (const Arrow &arrow : all) {
        // With five moves, 25 labels would be unreadable, so only each move's most common arrow
        // gets one.
        if (arrow.isCommonest || m_variant == Variant::Classic)
            taken += paintShare(painter, arrow, taken);
    }
}

/// Sorted thinnest first, so that the thick arrows are painted on top.
std::vector<TransitionDiagram::Arrow> TransitionDiagram::arrows() const
{
    std::vector<Arrow> all;
    for (std::size_t from = 0; const Breakdown::Row &row : m_transitions.rows) {
        const double total = std::accumulate(row.counts.begin(), row.counts.end(), 0);
        for (std::size_t to = 0; const int count : row.counts) {
            if (count > 0)
                all.push_back({allMoves[from], allMoves[to], count / total,
                               count == std::ranges::max(row.counts)});
            ++to;
        }
        ++from;
    }
    std::ranges::stable_sort(all, {}, &Arrow::share);
    return all;
}

double TransitionDiagram::side() const
{
    return std::min<double>(width(), height() / 1.22);
}

double TransitionDiagram::nodeRadius() const
{
    return side() * (m_variant == Variant::Classic ? 0.12 : 0.095);
}

double TransitionDiagram::angleOf(Move move) const
{
    const int steps = formulaNumber(m_variant, move) - formulaNumber(m_variant, Move::Rock);
    return 90 - 360 * steps * chanceLevel(m_variant);
}

QPointF TransitionDiagram::centreOf(Move move) const
{
    // With one move at the top, a ring of three or five extends further above its centre than
    // below. Shift it down so that it looks centred.
    const bool isClassic = m_variant == Variant::Classic;
    const double ring = side() * (isClassic ? 0.42 : 0.41);
    return QRectF(rect()).center() + QPointF(0, ring * (isClassic ? 0.25 : 0.095))
           + toward(angleOf(move), ring);
}

QPainterPath TransitionDiagram::pathOf(const Arrow &arrow) const
{
    const QPointF from = centreOf(arrow.from);
    const QPointF to = centreOf(arrow.to);
    const double rim = nodeRadius() + 2;
    if (arrow.from == arrow.to) {
        // A repeated move is a loop. It points up or down, whichever side has room.
        const double out = from.y() < height() / 2.0 + nodeRadius() / 2 ? 90 : 270;
        QPainterPath loop(from + toward(out + 35, rim));
        loop.cubicTo(from + toward(out + 32, 2.45 * rim), from + toward(out - 32, 2.45 * rim),
                     from + toward(out - 35, rim));
        return loop;
    }
    // Each arrow curves to its left, so that arrows in opposite directions do not overlap.
    const double heading = QLineF(from, to).angle();
    QPainterPath curve(from + toward(heading + 22, rim));
    curve.quadTo((from + to) / 2 + toward(heading + 90, 0.6 * rim),
                 to + toward(heading + 158, rim));
    return curve;
}

void TransitionDiagram::paintArrow(CardPainter &painter, const Arrow &arrow) const
{
    const QColor color =
        blend(colors().card, colors().moves[arrow.from], arrow.isCommonest ? 1 : 0.5);
    const double thickness = 1 + arrow.share * side() * 0.035;
    const QPainterPath path = pathOf(arrow);
    const double neck = path.percentAtLength(path.length() - arrowHeadLength(thickness));

    constexpr int pieces = 24;
    QPolygonF shaft;
    for (int piece = 0; piece <= pieces; ++piece)
        shaft << path.pointAtPercent(neck * piece / pieces);
    painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(shaft);
    painter.arrowHead({shaft.back(), path.currentPosition()}, color);
}

QRect TransitionDiagram::paintShare(CardPainter &painter, const Arrow &arrow,
                                    const QRegion &taken) const
{
    const double size = side() * (arrow.isCommonest && m_variant == Variant::Classic ? 0.07 : 0.052)
                        / heightOfLines(1);
    painter.useFont(std::max(size, 0.8), arrow.isCommonest ? QFont::Bold : QFont::Normal);
    const QString text = Words::percent(arrow.share);
    const double height = painter.fontMetrics().height();
    QRectF pill(0, 0, painter.textWidth(text) + 0.6 * height, height);
    // With five moves the arrows cross in the middle, so labels go near the start of each arrow.
    const double along = m_variant == Variant::Classic ? 0.42 : 0.22;
    for (const double further : {0.0, 0.15, 0.3, 0.45}) {
        pill.moveCenter(
            pathOf(arrow).pointAtPercent((arrow.from == arrow.to ? 0.5 : along) + further));
        if (!taken.intersects(pill.toAlignedRect()))
            break;
    }
    painter.fillRounded(pill, pill.height() / 2, colors().card);
    painter.strokeRounded(pill, pill.height() / 2, colors().moves[arrow.from],
                          arrow.isCommonest ? 2 : 1);
    painter.label(pill, Qt::AlignHCenter, text, colors().text);
    return pill.toAlignedRect();
}

} // namespace jokenpo
