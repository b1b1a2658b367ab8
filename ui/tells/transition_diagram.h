#pragma once

#include "text/tells_text.h"
#include "ui/widgets/chart.h"

class QPainterPath;

namespace jokenpo {

/// The moves in a ring, with an arrow from each move to those that the player chose next. A thicker
/// arrow means more often. The text scales with the diagram.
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
        bool isCommonest; ///< No arrow that leaves `from` has a larger share.
    };

    [[nodiscard]] std::vector<Arrow> arrows() const;
    [[nodiscard]] double side() const;
    [[nodiscard]] double nodeRadius() const;
    [[nodiscard]] double angleOf(Move move) const;
    [[nodiscard]] QPointF centreOf(Move move) const;
    [[nodiscard]] QPainterPath pathOf(const Arrow &arrow) const;
    void paintArrow(CardPainter &painter, const Arrow &arrow) const;
    /// Paints the arrow's percentage, outside `taken` if possible. Returns the label's rectangle.
    QRect paintShare(CardPainter &painter, const Arrow &arrow, const QRegion &taken) const;

    Variant m_variant = Variant::Classic;
    Breakdown m_transitions;
};

} // namespace jokenpo
