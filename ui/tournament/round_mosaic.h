#pragma once

#include "core/match.h"

#include <QWidget>

namespace jokenpo {

/// Every round of a match as a tile in its winner's colour, with its stars, in reading order.
class RoundMosaic : public QWidget
{
    Q_OBJECT

public:
    /// `match` must outlive it.
    explicit RoundMosaic(const Match &match, QWidget *parent = nullptr);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] int tileSide() const;

    const Match &m_match;
};

} // namespace jokenpo
