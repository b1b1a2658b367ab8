#include "ui/rules/beats_diagram.h"

#include "text/words.h"
#include "ui/art/move_disc.h"
#include "ui/theme/theme.h"

#include <numbers>

using namespace Qt::StringLiterals;

namespace jokenpo {

BeatsDiagram::BeatsDiagram(QWidget *parent)
    : Chart(parent)
{
    setMinimumSize(270, 235);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BeatsDiagram::display(Variant variant, PerSeat<Move> pair)
{
    m_variant = variant;
    m_pair = pair;
    QStringList phrases;
    for (const auto &[winner, loser] : winningPairs())
        phrases << Words::verbPhrase(winner, loser);
    describeAs(tr("Diagram: an arrow runs from each move to the moves that it beats"),
               phrases.join(". "_L1));
}

void BeatsDiagram::paint(CardPainter &painter) const
{
    for (const auto &[winner, loser] : winningPairs())
        paintArrow(painter, winner, loser);
    for (const Move move : movesOf(m_variant))
        paintMoveDisc(painter, move, centreOf(move), nodeRadius());
}

std::vector<std::pair<Move, Move>> BeatsDiagram::winningPairs() const
{
    std::vector<std::pair<Move, Move>> pairs;
    for (const Move winner : movesOf(m_variant)) {
        for (const Move loser : movesOf(m_variant)) {
            if (beats(m_variant, winner, loser))
                pairs.emplace_back(winner, loser);
        }
    }
    return pairs;
}

double BeatsDiagram::nodeRadius() const
{
    return std::min(width(), height()) * (m_variant == Variant::Classic ? 0.165 : 0.135);
}

QPointF BeatsDiagram::centreOf(Move move) const
{
    const auto count = static_cast<double>(movesOf(m_variant).size());
    const double ring = std::min(width(), height()) / 2.0 - nodeRadius() - 2;
    const int steps = formulaNumber(m_variant, move) - formulaNumber(m_variant, Move::Rock);
    // With one move at the top, a ring of three or five extends further above its centre than
    // below. Shift it down so that it looks centred.
    const QPointF centre =
        QRectF(rect()).center() + QPointF(0, ring * (1 - std::cos(std::numbers::pi / count)) / 2);
    return centre + QLineF::fromPolar(ring, 90 + 360 * steps / count).p2();
}

void BeatsDiagram::paintArrow(CardPainter &painter, Move winner, Move loser) const
{
    const bool isChosen =
        m_pair == PerSeat<Move>{winner, loser} || m_pair == PerSeat<Move>{loser, winner};
    const double thickness = std::max(2.0, nodeRadius() / 18) * (isChosen ? 2 : 1);
    const double head = arrowHeadLength(thickness);
    const QLineF span(centreOf(winner), centreOf(loser));
    const QPointF along = (span.p2() - span.p1()) / span.length();
    const QPointF tip = span.p2() - along * (nodeRadius() + 4);
    const QPointF neck = tip - along * head;

    painter.setPen(QPen(colors().moves[winner], thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(span.p1(), neck);
    painter.arrowHead({neck, tip}, colors().moves[winner]);
}

} // namespace jokenpo
