#pragma once

#include <QWidget>

class QStackedWidget;

namespace jokenpo {

class ArenaView;
class AttemptButtons;
class ChallengeController;
class ChallengeHeading;
class ChallengeMatch;
class GoalMeter;
class MovePad;
struct Scene;

/// A challenge that is played by hand: the arena, and beside it the notebook or the bot's mind.
class ChallengePlayView : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    ChallengePlayView(ChallengeController &challenges, QWidget *parent);

    /// Call once it is on the screen, with the challenge started.
    void enter();

    /// Puts the keyboard focus on the control that continues play.
    void focusControls();

signals:
    void closed();
    void finaleRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void applySizes();
    void amend(Scene &scene) const;
    void showButtons();

    ChallengeMatch &m_match;
    ChallengeHeading *m_heading;
    GoalMeter *m_meter;
    ArenaView *m_arena;
    AttemptButtons *m_buttons;
    MovePad *m_pad;
    QStackedWidget *m_side;
};

} // namespace jokenpo
