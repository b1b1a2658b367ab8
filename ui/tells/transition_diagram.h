#pragma once

#include "text/tells_text.h"
#include "ui/widgets/chart.h"

class QPainterPath;

namespace jokenpo {

/// The moves in a ring, with an arrow from each to what came next: the thicker, the more often.
/// Its lettering grows with it.
class TransitionDiagram : public Chart
{
    Q_OBJECT

public:
    explicit TransitionDiagram(QWidget *parent = nullptr);

    void display(Variant variant, Breakdown transitions);

protected:
    void paint(CardPainter &painter) const override;

private:
    struct Arrow
    {
        Move from;
        Move to;
        double share;
        bool isCommonest; ///< Of those from its move.
    };

    [[nodiscard]] std::vector<Arrow> arrows() const;
    [[nodiscard]] double side() const;
    [[nodiscard]] double nodeRadius() const;
    [[nodiscard]] double angleOf(Move move) const;
    [[nodiscard]] QPointF centreOf(Move move) const;
    [[nodiscard]] QPainterPath pathOf(const Arrow &arrow) const;
    void paintArrow(CardPainter &painter, const Arrow &arrow) const;
    /// Keeps clear of `taken` if it can, and returns the room that it took.
    QRect paintShare(CardPainter &painter, const Arrow &arrow, const QRegion &taken) const;

    Variant m_variant = Variant::Classic;
    Breakdown m_transitions;
};

} // namespace jokenpo
