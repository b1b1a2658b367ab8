#pragma once

#include <QWidget>

namespace jokenpo {

class CardPainter;
class Mind;

/// The forecast round by round. Where rounds outnumber the points that fit, each point is the mean
/// of its rounds, so painting costs the same however long the match.
class ForecastChart : public QWidget
{
    Q_OBJECT

public:
    explicit ForecastChart(const Mind &mind, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct Rounds
    {
        int first;
        int last;
    };

    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] int lastRoundOnAxis() const;
    [[nodiscard]] double xOf(double round) const;
    [[nodiscard]] int pointCount() const;
    [[nodiscard]] Rounds roundsOf(int point) const;
    [[nodiscard]] double xOf(Rounds rounds) const;
    void paintExploration(CardPainter &painter) const;
    void paintAxes(CardPainter &painter) const;
    void paintLines(CardPainter &painter) const;
    void paintLegend(CardPainter &painter) const;

    const Mind &m_mind;
    std::optional<int> m_hoveredPoint;
};

} // namespace jokenpo
