#pragma once

#include "core/match.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// Both seats' scores, round by round.
class ScoreChart : public Chart
{
    Q_OBJECT

public:
    /// `match` must outlive it.
    explicit ScoreChart(const Match &match, QWidget *parent = nullptr);

    /// Call when the match or the language has changed.
    void refresh();

protected:
    void paint(CardPainter &painter) const override;

private:
    const Match &m_match;
};

} // namespace jokenpo
