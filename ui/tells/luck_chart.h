#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class MoveLog;

/// A player's lead round by round, over the band in which luck alone would keep it.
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
