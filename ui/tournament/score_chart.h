#pragma once

#include "core/match.h"

#include <QWidget>

namespace jokenpo {

/// Both seats' scores, round by round.
class ScoreChart : public QWidget
{
    Q_OBJECT

public:
    /// `match` must outlive it.
    explicit ScoreChart(const Match &match, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Match &m_match;
};

} // namespace jokenpo
