#include "ui/grid/grid_chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace jokenpo {
namespace {

/// In lines of text.
constexpr double plainHeadingLines = 1.2;
constexpr double iconHeadingLines = 2.8;

} // namespace

void GridChart::setContent(Content content, double maxRowLines)
{
    m_content = std::move(content);
    const auto rows = static_cast<double>(m_content.rows.size());
    setHeightInLines(plainHeadingLines + 1.25 * rows + footerLines(),
                     maxRowLines > 0 ? iconHeadingLines + maxRowLines * rows + footerLines() : 0);
    update();
}

QPoint GridChart::cellAt(const QPointF &point) const
{
    const QPointF offset = point - m_firstCell.topLeft();
    return {qFloor(offset.x() / m_firstCell.width()), qFloor(offset.y() / m_firstCell.height())};
}

void GridChart::paint(CardPainter &painter) const
{
    if (m_content.rows.empty())
        return;
    const auto rows = static_cast<double>(m_content.rows.size());
    const auto columns = static_cast<double>(m_content.columns.size());
    const double roomyLines = iconHeadingLines + 2 * rows + footerLines();
    const double fit = std::min(height() / roomyLines, width() / (4 * columns + 8));
    const double scale = std::max(1.0, std::floor(4 * fit / heightOfLines(1)) / 4);
    const double line = scale * heightOfLines(1);
    const bool isRoomy = height() >= roomyLines * line;

    painter.useFont(0.95 * scale, QFont::Bold);
    double widestName = 0;
    for (const Row &row : m_content.rows)
        widestName = std::max(widestName, painter.textWidth(row.heading.name));
    const double names = std::min(widestName + (scale > 1.2 ? 3.2 : 0.8) * line, 0.33 * width());
    const double top = (isRoomy ? iconHeadingLines : plainHeadingLines) * line;
    const QRectF cells = QRectF(rect()).adjusted(names, top, -0.2 * line, -footerLines() * line);
    const QSizeF pitch(cells.width() / columns, cells.height() / rows);
    m_firstCell = {cells.topLeft(), pitch};

    painter.fittedLabel({0.4 * line, top - 1.2 * line, names - 0.4 * line, line}, Qt::AlignLeft,
                        m_content.corner, colors().muted, 0.85 * scale);
    for (QRectF box(names, 0, pitch.width(), top); const GridHeading &column : m_content.columns) {
        paintColumnHeading(painter, column, box, scale);
        box.translate(pitch.width(), 0);
    }

    // A grid with few cells has room for larger numbers than its headings can have.
    const double cellRoom = std::min(pitch.height(), pitch.width()) / heightOfLines(3.2);
    const double cellScale = std::max(scale, std::floor(4 * cellRoom) / 4);
    const double gap = std::clamp(pitch.height() / 11, 2.0, 9.0);
    for (QRectF whole(0, top, width(), pitch.height()); const Row &row : m_content.rows) {
        if (row.isInUse)
            painter.strokeRounded(whole, 0.45 * line, colors().text, 1.5 * scale);
        paintRowHeading(painter, row.heading,
                        {0.4 * line, whole.top(), names - 0.4 * line, pitch.height()}, scale,
                        row.isInUse ? QFont::Bold : QFont::Normal);
        for (QRectF box({names, whole.top()}, pitch); const GridCell &cell : row.cells) {
            paintGridCell(painter, cell, box.adjusted(gap / 2, gap, -gap / 2, -gap), cellScale);
            box.translate(pitch.width(), 0);
        }
        whole.translate(0, pitch.height());
    }

    const QRectF note(0, height() - 0.9 * line, width(), 0.9 * line);
    painter.fittedLabel({0, note.top() - 1.15 * line, note.width(), 1.15 * line}, Qt::AlignHCenter,
                        m_content.caption, colors().text, scale, QFont::Bold);
    painter.fittedLabel(note, Qt::AlignHCenter, m_content.note, colors().muted,
                        std::max(0.82, 0.62 * scale));
}

} // namespace jokenpo
