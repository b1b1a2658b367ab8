#pragma once

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace jokenpo {

class ArenaView;
class FairnessPanel;
class MatchController;
class MatchSetup;
class Preferences;
class MatchBar;
class MindPanel;
class MovePad;
class SealButton;
class WatchControls;

/// The match bar, the arena, the controls of the current mode, and the bot's mind.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    PlayPage(MatchController &match, MatchSetup &setup, Preferences &preferences, QWidget *parent);

    /// Puts the keyboard focus on the control that continues play: a move, Start or Rematch.
    void focusControls();

signals:
    void tellsRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void arrange();
    void onMatchBegun();
    void onMatchFinished();
    void showSeals();
    void showFairness(bool shown);
    void applySizes();
    void refreshFinishButtons();

    MatchController &m_match;
    MatchBar *m_matchBar;
    ArenaView *m_arena;
    QPushButton *m_rematch;
    QPushButton *m_tells;
    QPushButton *m_nextLevel;
    MovePad *m_pad;
    WatchControls *m_watch;
    MindPanel *m_mind;
    SealButton *m_seal;
    QStackedWidget *m_side;
    FairnessPanel *m_fairness = nullptr; ///< Built on first use.
};

} // namespace jokenpo
