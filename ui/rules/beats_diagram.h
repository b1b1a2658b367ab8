#pragma once

#include "core/variant.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// The moves in a ring, with an arrow from each to every move that it beats.
class BeatsDiagram : public Chart
{
    Q_OBJECT

public:
    explicit BeatsDiagram(QWidget *parent = nullptr);

    /// Highlights the arrow between the two moves of `pair`.
    void display(Variant variant, PerSeat<Move> pair);

protected:
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] std::vector<std::pair<Move, Move>> winningPairs() const;
    [[nodiscard]] double nodeRadius() const;
    [[nodiscard]] QPointF centreOf(Move move) const;
    void paintArrow(CardPainter &painter, Move winner, Move loser) const;

    Variant m_variant = Variant::Classic;
    PerSeat<Move> m_pair;
};

} // namespace jokenpo
