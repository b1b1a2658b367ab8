#pragma once

#include "model/challenges/table_sheet.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// A heat map of a bot's moves by cue: the notebook's counts, its true chances, or both.
class TableChart : public Chart
{
    Q_OBJECT

public:
    explicit TableChart(QWidget *parent = nullptr);

    void display(const TableSheet &sheet);

protected:
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] bool showsBoth() const { return m_sheet.notebook && !m_sheet.chances.empty(); }

    /// The box that the rows take, under the headings.
    [[nodiscard]] QRectF rowsBox() const;
    void paintRowNames(CardPainter &painter, double width) const;
    void paintHeadings(CardPainter &painter, const QRectF &cells, const QString &title) const;
    void paintCounts(CardPainter &painter, const QRectF &cells, const Notebook &notebook) const;
    void paintChances(CardPainter &painter, const QRectF &cells) const;
    [[nodiscard]] QRectF cellBox(const QRectF &cells, int row, int column) const;

    TableSheet m_sheet;
};

} // namespace jokenpo
