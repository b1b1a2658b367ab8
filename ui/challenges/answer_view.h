#pragma once

#include <QWidget>

namespace jokenpo {

class ArenaView;
class AttemptButtons;
class ChallengeController;
class ChallengeHeading;
class DailyCard;
struct Scene;

/// The end of a rule puzzle: the rule, and the best reply to it beating the bot. Beside a daily
/// mystery's stand the week and the result to share.
class AnswerView : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    AnswerView(ChallengeController &challenges, QWidget *parent);

    /// Call once it is on the screen, with the puzzle solved.
    void enter();

signals:
    void closed();

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void amend(Scene &scene) const;

    ChallengeController &m_challenges;
    ChallengeHeading *m_heading;
    ArenaView *m_arena;
    DailyCard *m_daily;
    AttemptButtons *m_buttons;
};

} // namespace jokenpo
