#pragma once

#include "core/match.h"
#include "ui/widgets/chart.h"

namespace jokenpo {

/// Every round of a match as a tile in its winner's colour, with its stars, in reading order.
class RoundMosaic : public Chart
{
    Q_OBJECT

public:
    /// `match` must outlive it.
    explicit RoundMosaic(const Match &match, QWidget *parent = nullptr);

    /// Call when the match or the language has changed.
    void refresh();

protected:
    [[nodiscard]] QString toolTipAt(const QPoint &position) const override;
    void paint(CardPainter &painter) const override;

private:
    [[nodiscard]] int tileSide() const;

    const Match &m_match;
};

} // namespace jokenpo
