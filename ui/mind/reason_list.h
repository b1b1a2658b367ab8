#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;
struct Reason;

/// The reasons that weigh most in the forecast, each as a bar and a sentence.
class ReasonList : public Chart
{
    Q_OBJECT

public:
    explicit ReasonList(const ForecastModel &mind, QWidget *parent = nullptr);

    void setRows(int rows);

protected:
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] int entryHeight() const;
    void refresh();
    void paintBar(CardPainter &painter, const Reason &reason, double length,
                  const QRectF &row) const;

    const ForecastModel &m_mind;
    int m_rows = 2;
};

} // namespace jokenpo
