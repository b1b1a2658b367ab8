#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class ForecastModel;
struct Reason;

/// The reasons behind the forecast, as many as fit, each with a bar for how much it weighs.
class ClueList : public Chart
{
    Q_OBJECT

public:
    explicit ClueList(const ForecastModel &mind, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    void refresh();
    void paintBar(CardPainter &painter, const Reason &reason, double length,
                  const QRectF &row) const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
