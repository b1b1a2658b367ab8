#pragma once

#include <QWidget>

class QBoxLayout;
class QStackedWidget;

namespace jokenpo {

class ArenaView;
class AttemptButtons;
class ChallengeController;
class ChallengeHeading;
class ChallengeMatch;
class MovePad;
class RoundLog;
class RulePanel;
struct Scene;

/// A challenge that is played by hand: the arena, the rounds so far, and a panel with the sentence
/// to complete, the notebook or the bot's mind.
class ChallengePlayView : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    ChallengePlayView(ChallengeController &challenges, QWidget *parent);

    /// Call once it is on the screen, with the challenge opened.
    void enter();

    /// Puts the keyboard focus on the control that continues play.
    void focusControls();

signals:
    void closed();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void arrange();
    void arrangeForGoal();
    void applySizes();
    void refresh();
    void amend(Scene &scene) const;

    ChallengeMatch &m_match;
    ChallengeHeading *m_heading;
    ArenaView *m_arena;
    RoundLog *m_log;
    MovePad *m_pad;
    AttemptButtons *m_buttons;
    QStackedWidget *m_side;
    RulePanel *m_rulePanel;
    QBoxLayout *m_page;
    QBoxLayout *m_body;
    QBoxLayout *m_table; ///< The arena's column.
};

} // namespace jokenpo
