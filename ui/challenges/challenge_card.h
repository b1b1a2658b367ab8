#pragma once

#include "challenges/challenge.h"

#include <QPushButton>

namespace jokenpo {

class CardPainter;
class ChallengeProgress;

/// The button for one challenge: its opponent, its name, and its stars or what opens it. A closed
/// one still takes the focus, so that a screen reader can say what opens it.
class ChallengeCard : public QPushButton
{
    Q_OBJECT

public:
    ChallengeCard(ChallengeId id, const ChallengeProgress &progress, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();
    void paintFooter(CardPainter &painter, const QRectF &box) const;
    [[nodiscard]] QString requirement() const;

    ChallengeId m_id;
    const ChallengeProgress &m_progress;
    int m_stars = 0;
    bool m_isOpen = false;
    bool m_isNext = false;
};

} // namespace jokenpo
