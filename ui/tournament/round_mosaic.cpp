#include "ui/tournament/round_mosaic.h"

#include "model/play/match_text.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace jokenpo {

RoundMosaic::RoundMosaic(const Match &match, QWidget *parent)
    : Chart(parent)
    , m_match(match)
{
    setHeightInLines(7);
}

void RoundMosaic::refresh()
{
    const std::span<const Round> rounds = m_match.rounds();
    const std::size_t stride =
        rounds.size() / maxSpokenPoints + (rounds.size() % maxSpokenPoints > 0 ? 1 : 0);
    QStringList sentences;
    for (std::size_t first = 0; first < rounds.size(); first += stride) {
        const auto part = rounds.subspan(first, std::min(stride, rounds.size() - first));
        sentences << tr("Rounds %L1 to %L2: wins %L3 to %L4")
                         .arg(first + 1)
                         .arg(first + part.size())
                         .arg(std::ranges::count(part, Outcome::OneWins, &Round::outcome))
                         .arg(std::ranges::count(part, Outcome::TwoWins, &Round::outcome));
    }
    describeAs(tr("Round by round"),
               rounds.empty() ? tr("No round was played") : sentences.join(u'\n'));
}

QString RoundMosaic::toolTipAt(const QPoint &position) const
{
    const int side = tileSide();
    const int index = position.y() / side * (width() / side) + position.x() / side;
    if (index >= m_match.roundCount() || position.x() / side >= width() / side)
        return {};
    const PerSeat<Move> moves = m_match.rounds()[index].moves;
    return MatchText::roundCounter({}, index + 1) + u'\n'
           + Words::clash(moves[Seat::One], moves[Seat::Two]);
}

void RoundMosaic::paint(CardPainter &painter) const
{
    if (m_match.roundCount() == 0)
        painter.label(rect(), Qt::AlignHCenter, tr("No round was played"), colors().muted);

    const int side = tileSide();
    const int columns = width() / side;
    int index = 0;
    for (const Round &round : m_match.rounds()) {
        const QRect tile(index % columns * side, index / columns * side, side, side);
        ++index;
        const std::optional<Seat> winner = winnerOf(round.outcome);
        const QColor color = winner ? colors().seats[*winner] : colors().hover;
        if (side < 9) {
            painter.fillRect(tile, color);
            continue;
        }
        // Seat two's tiles are round, so that colour is not the only sign.
        const QRectF face = tile.adjusted(0, 0, -2, -2);
        painter.fillRounded(face, winner == Seat::Two ? side / 2.0 : 2, color);
        for (int star = 0; std::cmp_less(star, round.stars); ++star) {
            const double shift = (star - (round.stars - 1) / 2.0) * side * 0.36;
            paintStar(painter, face.center() + QPointF(shift, 0), side * 0.24);
        }
    }
}

int RoundMosaic::tileSide() const
{
    int side = heightOfLines(2);
    while (side > 1 && (width() / side) * (height() / side) < m_match.roundCount())
        --side;
    return side;
}

} // namespace jokenpo
