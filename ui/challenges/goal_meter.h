#pragma once

#include "ui/widgets/chart.h"

namespace jokenpo {

class ChallengeMatch;

/// How near the goal is, as a row of marks, and the stars that can still be earned.
class GoalMeter : public Chart
{
    Q_OBJECT

public:
    explicit GoalMeter(const ChallengeMatch &match, QWidget *parent = nullptr);

protected:
    void paint(CardPainter &painter) const override;

private:
    void refresh();

    /// The colour of each mark. An invalid one leaves its mark empty.
    [[nodiscard]] std::vector<QColor> marks() const;

    const ChallengeMatch &m_match;
};

} // namespace jokenpo
