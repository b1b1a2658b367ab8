#pragma once

#include "text/tells_text.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// Draws Breakdown tables one below another. Each row is a stacked bar of its counts.
class ShareCharts : public Chart
{
    Q_OBJECT

public:
    using Chart::Chart;

    void display(std::vector<Breakdown> tables);

    /// The table as text for screen readers, with one line for each row.
    static QString describe(const Breakdown &table);

protected:
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] int lineCount() const;
    [[nodiscard]] bool needsLegend(std::size_t table) const;
    static void paintLegend(CardPainter &painter, const Breakdown &table, QRectF line);
    static void paintBar(CardPainter &painter, const Breakdown &table, const Breakdown::Row &row,
                         const QRectF &track);

    std::vector<Breakdown> m_tables;
};

} // namespace jokenpo
