#pragma once

#include "text/tells_text.h"

#include <QWidget>

namespace jokenpo {

class CardPainter;

/// Breakdowns one under another, with each row as a bar that is split by its counts.
class ShareCharts : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void display(std::vector<Breakdown> tables);

    /// The same as text, a row to a line.
    static QString describe(const Breakdown &table);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int lineCount() const;
    [[nodiscard]] bool needsLegend(std::size_t table) const;
    static void paintLegend(CardPainter &painter, const Breakdown &table, QRectF line);
    static void paintBar(CardPainter &painter, const Breakdown &table, const Breakdown::Row &row,
                         const QRectF &track);

    std::vector<Breakdown> m_tables;
};

} // namespace jokenpo
