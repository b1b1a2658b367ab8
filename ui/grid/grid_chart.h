#pragma once

#include "ui/grid/grid_painting.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// A grid of cue by move, as a heat map. The text grows with the widget, so that the same chart can
/// fill a projector.
class GridChart : public Chart
{
    Q_OBJECT

public:
    struct Row
    {
        GridHeading heading;
        std::vector<GridCell> cells;
        bool isInUse = false; ///< It is outlined.
    };

    struct Content
    {
        QString corner; ///< Over the rows' headings.
        std::vector<GridHeading> columns;
        std::vector<Row> rows;
        QString caption; ///< In bold, under the rows. It may be empty.
        QString note;    ///< Small, at the bottom.
    };

    using Chart::Chart;

    [[nodiscard]] const QString &caption() const { return m_content.caption; }

protected:
    /// `content` has at least one row and one column. With no `maxRowLines`, rows grow without
    /// limit.
    void setContent(Content content, double maxRowLines = 0);
    void paint(CardPainter &painter) const override;
    /// The column and the row under a point, as last painted. They may lie outside the grid.
    [[nodiscard]] QPoint cellAt(const QPointF &point) const;

private:
    [[nodiscard]] double footerLines() const { return m_content.caption.isEmpty() ? 1 : 2.2; }

    Content m_content;
    mutable QRectF m_firstCell{0, 0, 1, 1};
};

} // namespace jokenpo
