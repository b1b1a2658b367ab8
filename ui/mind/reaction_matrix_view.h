#pragma once

#include "core/explanation.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// The reaction matrix: counts, shares and a total for each row, with the row in use outlined and
/// written out below as a conditional probability. The cell of the round on the screen shows its
/// count going up. The text grows with the widget, so the same view can fill a projector.
class ReactionMatrixView : public Chart
{
    Q_OBJECT

public:
    explicit ReactionMatrixView(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    /// Where the parts go at the present size.
    struct Grid
    {
        double textScale = 1;
        double line = 0; ///< The height of a line of text at that scale.
        bool hasIcons = false;
        QRectF cells; ///< The area of the counts, without the totals.
        QSizeF pitch;
    };

    void refresh();
    [[nodiscard]] Grid layOut(CardPainter &painter) const;
    [[nodiscard]] std::optional<Move> replyCountedIn(Move cue) const;
    void paintHeadings(CardPainter &painter, const Grid &grid) const;
    void paintRow(CardPainter &painter, const Grid &grid, Move cue) const;
    void paintCell(CardPainter &painter, const Grid &grid, Move cue, Move reply,
                   const QRectF &cell) const;
    void paintFootnotes(CardPainter &painter, const Grid &grid) const;

    const ForecastModel &m_mind;
    Reactions m_reactions;
};

} // namespace jokenpo
