#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;

/// A line chart of the forecast in each round. When there are more rounds than points that fit,
/// each point is the mean of several rounds, so a long match takes no longer to paint.
class ForecastChart : public Chart
{
    Q_OBJECT

public:
    explicit ForecastChart(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct Rounds
    {
        int first;
        int last;
    };

    void refresh();
    void highlightPoint(int point);
    [[nodiscard]] QString describe(Rounds rounds) const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] int lastRoundOnAxis() const;
    [[nodiscard]] double xOf(double round) const;
    [[nodiscard]] int pointCount() const;
    [[nodiscard]] Rounds roundsOf(int point, int points) const;
    [[nodiscard]] Rounds roundsOf(int point) const { return roundsOf(point, pointCount()); }
    [[nodiscard]] double xOf(Rounds rounds) const;
    void paintExploration(CardPainter &painter) const;
    void paintAxes(CardPainter &painter) const;
    void paintLines(CardPainter &painter) const;
    void paintLegend(CardPainter &painter) const;

    const ForecastModel &m_mind;
    std::optional<int> m_hoveredPoint;
};

} // namespace jokenpo
