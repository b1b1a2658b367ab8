#pragma once

#include "core/forecast.h"
#include "ui/widgets/chart.h"

class QScrollBar;

namespace jokenpo {

class ForecastModel;

/// The forecast of each round: a row for each move and a column for each round, with a bar as high
/// as the probability. The bar of the move that was played is solid, and a tick marks each read. It
/// shows the latest rounds, and scrolls back.
class ForecastChart : public Chart
{
    Q_OBJECT

public:
    explicit ForecastChart(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    // Rounds are counted from 0 here. While peeking, the last one has not been played.
    [[nodiscard]] int roundCount() const;
    [[nodiscard]] std::optional<Move> playedIn(int round) const;
    [[nodiscard]] const Forecast &forecastOf(int round) const;
    [[nodiscard]] QString describe(int round) const;

    void refresh();
    void scrollToLatest();
    void highlight(int round);
    [[nodiscard]] QString ticksLabel() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] int columnCount() const;
    [[nodiscard]] double highestShown() const;
    void paintRow(CardPainter &painter, Move move, const QRectF &row, double highest) const;
    void paintTicks(CardPainter &painter, const QRectF &row) const;

    const ForecastModel &m_mind;
    QScrollBar *m_scroll; ///< Its value is the round in the first column.
    std::optional<int> m_highlighted;
};

} // namespace jokenpo
