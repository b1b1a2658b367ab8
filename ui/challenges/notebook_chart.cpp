#include "ui/challenges/notebook_chart.h"

#include "text/words.h"

namespace jokenpo {

void NotebookChart::display(const NotebookPage &sheet)
{
    Content content;
    for (int column = 0; column < sheet.shape.columnCount(); ++column)
        content.columns.push_back(GridHeading::ofColumn(sheet.shape, column));
    for (int index = 0; index < sheet.rowNames.size(); ++index) {
        Row row{.heading = {sheet.rowNames[index]}, .isInUse = sheet.rowInUse == index};
        for (int column = 0; column < sheet.shape.columnCount(); ++column)
            row.cells.push_back(cellOf(sheet, index, column));
        content.rows.push_back(std::move(row));
    }
    if (sheet.notebook && !sheet.chances.empty())
        content.note = tr("Your counts, with its real chances");
    else if (sheet.notebook)
        content.note = tr("What it played next");
    else
        content.note = sheet.isOwn ? tr("What I play next") : tr("What it plays next");

    setContent(std::move(content), 8);
    describeAs(sheet.notebook ? tr("Notebook") : tr("Table"), sheet.description());
}

GridCell NotebookChart::cellOf(const NotebookPage &sheet, int row, int column)
{
    GridCell cell;
    if (!sheet.chances.empty()) {
        const double chance = sheet.chances.at(row).at(column);
        cell = {.text = Words::percent(chance),
                .heat = chance,
                .isMarked = sheet.rowInUse == row && sheet.columnThrown == column};
    }
    if (const std::optional<Notebook> &notebook = sheet.notebook) {
        const int count = notebook->rows.at(row).at(column);
        // One is added to the total, so that a single count does not look like a certainty.
        cell = {.text = Words::number(count),
                .detail = cell.text,
                .heat = cell.heat.value_or(count / (notebook->totalOf(row) + 1.0)),
                .isFaint = count == 0 && !cell.heat,
                .hasGoneUp = notebook->latest == Notebook::Cell{row, column}};
    }
    return cell;
}

} // namespace jokenpo
