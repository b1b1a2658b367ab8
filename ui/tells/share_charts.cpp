#include "ui/tells/share_charts.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QColor colorOfColumn(const Breakdown &table, int column)
{
    if (table.isByMove)
        return colors().moves.values.at(column);
    return std::array{colors().muted, colors().seats[Seat::One], colors().seats[Seat::Two]}.at(
        column);
}

int totalIn(const Breakdown::Row &row)
{
    return std::accumulate(row.counts.begin(), row.counts.end(), 0);
}

} // namespace

void ShareCharts::display(std::vector<Breakdown> tables)
{
    m_tables = std::move(tables);
    setHeightInLines(lineCount());
    QStringList parts;
    for (const Breakdown &table : m_tables)
        parts << describe(table);
    describeAs(tr("Habits"), parts.join(u'\n'));
}

QString ShareCharts::describe(const Breakdown &table)
{
    QStringList lines{table.title};
    for (const Breakdown::Row &row : table.rows) {
        QStringList cells;
        for (int column = 0; const int count : row.counts)
            cells << table.columns[column++] + u' ' + Words::number(count);
        lines << row.label + ": "_L1 + cells.join(", "_L1);
    }
    return lines.join(u'\n');
}

void ShareCharts::paint(CardPainter &painter) const
{
    painter.useFont(0.9);
    double labelWidth = 0;
    double totalWidth = 0;
    for (const Breakdown &table : m_tables) {
        for (const Breakdown::Row &row : table.rows) {
            labelWidth = std::max(labelWidth, painter.textWidth(row.label) + 8);
            totalWidth = std::max(totalWidth, painter.textWidth(Words::number(totalIn(row))) + 6);
        }
    }

    QRectF line(0, 0, width(),
                std::min(static_cast<double>(height()) / lineCount(), 2.0 * heightOfLines(1)));
    const auto takeLine = [&] { return std::exchange(line, line.translated(0, line.height())); };
    for (std::size_t index = 0; const Breakdown &table : m_tables) {
        painter.useFont(1, QFont::Bold);
        painter.label(takeLine(), Qt::AlignLeft, table.title, colors().text);
        if (needsLegend(index++))
            paintLegend(painter, table, takeLine());
        for (const Breakdown::Row &row : table.rows) {
            const QRectF box = takeLine();
            painter.useFont(0.9);
            painter.label(box, Qt::AlignLeft, row.label, colors().text);
            painter.label(box, Qt::AlignRight, Words::number(totalIn(row)), colors().muted);
            paintBar(painter, table, row, box.adjusted(labelWidth, 1.5, -totalWidth, -1.5));
        }
    }
}

int ShareCharts::lineCount() const
{
    int count = 0;
    for (std::size_t index = 0; const Breakdown &table : m_tables)
        count += static_cast<int>(table.rows.size()) + (needsLegend(index++) ? 2 : 1);
    return std::max(count, 1);
}

bool ShareCharts::needsLegend(std::size_t table) const
{
    return table == 0 || m_tables[table].columns != m_tables[table - 1].columns;
}

/// Lists the columns in the same order as the bars' segments, so that they can be matched without
/// seeing colour.
void ShareCharts::paintLegend(CardPainter &painter, const Breakdown &table, QRectF line)
{
    painter.useFont(0.8);
    const double side = painter.fontMetrics().height() * 0.55;
    for (int column = 0; const QString &name : table.columns) {
        painter.fillRounded({line.left(), line.center().y() - side / 2, side, side}, 2,
                            colorOfColumn(table, column++));
        painter.label(line.adjusted(side + 3, 0, 0, 0), Qt::AlignLeft, name, colors().muted);
        line.setLeft(line.left() + 2 * side + painter.textWidth(name) + 2);
    }
}

void ShareCharts::paintBar(CardPainter &painter, const Breakdown &table, const Breakdown::Row &row,
                           const QRectF &track)
{
    if (totalIn(row) == 0) {
        painter.fillRounded(track, 3, colors().raised);
        return;
    }
    painter.useFont(0.8, QFont::Bold);
    double left = track.left();
    for (int column = 0; column < std::ssize(row.counts); ++column) {
        const double share = static_cast<double>(row.counts[column]) / totalIn(row);
        const QRectF part(left, track.top(), std::max(0.0, share * track.width() - 1),
                          track.height());
        left += share * track.width();
        const QColor color = colorOfColumn(table, column);
        painter.fillRounded(part, 3, color);
        const QString percent = Words::percent(share);
        for (const QString &text : {QString(table.columns[column] + u' ' + percent), percent}) {
            if (painter.textWidth(text) + 4 < part.width()) {
                painter.label(part, Qt::AlignHCenter, text, textColorOn(color));
                break;
            }
        }
    }
}

} // namespace jokenpo
