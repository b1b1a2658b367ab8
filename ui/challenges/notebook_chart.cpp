#include "ui/challenges/table_chart.h"

#include "text/table_text.h"
#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace jokenpo {
namespace {

/// In lines of text.
constexpr double titleHeight = 1.3;
constexpr double iconHeight = 2.1;
constexpr double columnNameHeight = 1.1;

void paintShiftIcon(CardPainter &painter, Shift shift, const QRectF &box)
{
    const double reach = 0.3 * box.height();
    if (shift == Shift::Stay) {
        painter.setPen(roundPen(colors().muted, reach / 2.5));
        for (const double offset : {-0.4 * reach, 0.4 * reach})
            painter.drawLine(QLineF(-reach, offset, reach, offset).translated(box.center()));
        return;
    }
    const double tip = shift == Shift::Up ? -reach : reach;
    painter.arrowHead(QLineF(0, -tip, 0, tip).translated(box.center()), colors().muted);
}

} // namespace

TableChart::TableChart(QWidget *parent)
    : Chart(parent)
{
}

void TableChart::display(const TableSheet &sheet)
{
    m_sheet = sheet;
    const double headings = titleHeight + iconHeight + columnNameHeight;
    const auto rows = static_cast<double>(sheet.rowNames.size());
    const double tallestRow = showsBoth() ? 3.6 : 5;
    setHeightInLines(headings + 1.6 * rows, headings + tallestRow * rows);
    setAccessibleName(sheet.notebook ? tr("Notebook") : tr("Its real table"));
    setAccessibleDescription(sheet.description());
    update();
}

void TableChart::paint(CardPainter &painter) const
{
    const double namesWidth = (showsBoth() ? 0.22 : 0.3) * width();
    paintRowNames(painter, namesWidth);

    QRectF cells = rowsBox().adjusted(namesWidth, 0, -zoomed(3), 0);
    const double gap = zoomed(10);
    if (showsBoth())
        cells.setWidth((cells.width() - gap) / 2);
    if (const std::optional<Notebook> &notebook = m_sheet.notebook) {
        paintHeadings(painter, cells, showsBoth() ? tr("Your counts") : tr("What it played next"));
        paintCounts(painter, cells, *notebook);
        cells.translate(cells.width() + gap, 0);
    }
    if (!m_sheet.chances.empty()) {
        paintHeadings(painter, cells,
                      showsBoth() ? tr("Its real table, %") : tr("What it plays next"));
        paintChances(painter, cells);
    }
}

QRectF TableChart::rowsBox() const
{
    const double headings = (titleHeight + iconHeight + columnNameHeight) * heightOfLines(1);
    return QRectF(rect()).adjusted(0, headings, 0, 0);
}

void TableChart::paintRowNames(CardPainter &painter, double width) const
{
    QRectF row = rowsBox();
    row.setHeight(row.height() / static_cast<double>(m_sheet.rowNames.size()));
    for (int index = 0; index < m_sheet.rowNames.size(); ++index) {
        const bool isInUse = m_sheet.notebook && m_sheet.notebook->rowInUse == index;
        if (isInUse)
            painter.strokeRounded(row, zoomed(9), colors().text, zoomed(2));
        const QRectF box(zoomed(7), row.top(), width - zoomed(9), row.height());
        const int flags = Qt::AlignVCenter | Qt::TextWordWrap;
        painter.setPen(colors().text); // With no pen, QPainter measures all text as empty.
        for (const double size : {0.95, 0.85, 0.75}) {
            painter.useFont(size, isInUse ? QFont::Bold : QFont::Normal);
            if (box.contains(painter.boundingRect(box, flags, m_sheet.rowNames[index])))
                break;
        }
        painter.drawText(box, flags, m_sheet.rowNames[index]);
        row.translate(0, row.height());
    }
}

void TableChart::paintHeadings(CardPainter &painter, const QRectF &cells,
                               const QString &title) const
{
    const TableShape shape = m_sheet.shape;
    const double line = heightOfLines(1);
    painter.fittedLabel({cells.left(), 0, cells.width(), titleHeight * line}, Qt::AlignHCenter,
                        title, colors().muted, 0.95, QFont::Bold);
    const double pitch = cells.width() / shape.columnCount();
    // Where the names would not fit, the hands say enough.
    const bool showsNames = shape.cue == Cue::Result || pitch > 2.4 * line;
    for (int column = 0; column < shape.columnCount(); ++column) {
        const QRectF icon(cells.left() + column * pitch, titleHeight * line, pitch,
                          (iconHeight + (showsNames ? 0 : columnNameHeight)) * line);
        if (shape.cue == Cue::Result)
            paintShiftIcon(painter, static_cast<Shift>(column), icon);
        else
            paintMoveIcon(painter, movesOf(shape.variant)[column], Skin::robotTone, icon);
        if (showsNames)
            painter.fittedLabel(
                {icon.left() + 2, icon.bottom(), pitch - 4, columnNameHeight * line},
                Qt::AlignHCenter, TableText::columnName(shape, column), colors().text, 0.88);
    }
}

void TableChart::paintCounts(CardPainter &painter, const QRectF &cells,
                             const Notebook &notebook) const
{
    for (int row = 0; row < m_sheet.rowNames.size(); ++row) {
        for (int column = 0; column < m_sheet.shape.columnCount(); ++column) {
            const QRectF box = cellBox(cells, row, column);
            const int count = notebook.rows.at(row).at(column);
            // One is added to the total, so that a single count does not look like a certainty.
            painter.fillRounded(box, zoomed(6),
                                colors().heat(count / (notebook.totalOf(row) + 1.0)));
            painter.fittedLabel(box, Qt::AlignHCenter, Words::number(count),
                                count > 0 ? colors().text : colors().muted,
                                box.height() > heightOfLines(3) ? 1.9 : 1.3,
                                count > 0 ? QFont::Bold : QFont::Normal);
        }
    }
    if (const std::optional<Notebook::Cell> &latest = notebook.latest) {
        const double line = heightOfLines(1);
        const QPointF corner = cellBox(cells, latest->row, latest->column).topRight();
        const QRectF badge(corner.x() - 1.4 * line, corner.y(), 1.4 * line, 0.85 * line);
        painter.fillRounded(badge, badge.height() / 2, colors().gold);
        painter.useFont(0.78, QFont::Bold);
        painter.label(badge, Qt::AlignHCenter, QStringLiteral("+1"), Qt::black);
    }
}

void TableChart::paintChances(CardPainter &painter, const QRectF &cells) const
{
    for (int row = 0; row < m_sheet.rowNames.size(); ++row) {
        for (int column = 0; column < m_sheet.shape.columnCount(); ++column) {
            const QRectF box = cellBox(cells, row, column);
            const double share = m_sheet.chances.at(row).at(column);
            painter.fillRounded(box, zoomed(6), colors().heat(share));
            const bool isRoomy = box.width() > heightOfLines(2.2);
            painter.fittedLabel(box, Qt::AlignHCenter,
                                isRoomy ? Words::percent(share)
                                        : Words::number(qRound(100 * share)),
                                colors().text, 1.05, share > 0.5 ? QFont::Bold : QFont::Normal);
        }
    }
}

QRectF TableChart::cellBox(const QRectF &cells, int row, int column) const
{
    const QSizeF pitch(cells.width() / m_sheet.shape.columnCount(),
                       cells.height() / static_cast<double>(m_sheet.rowNames.size()));
    const QRectF box(cells.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                     pitch);
    return box.adjusted(zoomed(1.5), zoomed(4), -zoomed(1.5), -zoomed(4));
}

} // namespace jokenpo
