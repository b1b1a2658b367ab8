#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class MoveLog;

/// A player's lead (wins minus losses) after each round. A shaded band shows the range that luck
/// alone would explain.
class LuckChart : public Chart
{
    Q_OBJECT

public:
    /// `log` must outlive it.
    explicit LuckChart(const MoveLog &log, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    const MoveLog &m_log;
};

} // namespace jokenpo
