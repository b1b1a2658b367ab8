#pragma once

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace jokenpo {

class ArenaView;
class BetButtons;
class FinishButtons;
class MatchBar;
class MatchController;
class MatchSetup;
class MatrixLesson;
class MovePad;
class Notice;
class PlayFooter;
class Preferences;
class Series;
struct Scene;
class SidePanel;
class WatchControls;

/// The match bar, the arena with a panel beside it, and the controls of the current mode.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    PlayPage(MatchController &match, MatchSetup &setup, Preferences &preferences,
             const Series &series, QWidget *parent);

    /// Puts the keyboard focus on the control that continues play: a move, Start or Rematch.
    Q_INVOKABLE void focusControls();

    void setDailyUnsolved(bool isUnsolved);

signals:
    void dailyRequested();
    void challengeRequested();
    void reviewRequested();
    void roomRequested();
    void tellsRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void arrange();
    Notice *makeIsolationNotice();
    void applySizes();
    void onMatchBegun();
    void onMatchFinished();
    void connectParts();
    void amend(Scene &scene) const;
    void showControls();
    void showWhoIsReady();
    void showLesson(bool shown);
    [[nodiscard]] bool showsLesson() const;

    MatchController &m_match;
    const Series &m_series;
    MatchBar *m_matchBar;
    QWidget *m_stage; ///< The arena and the panel beside it.
    ArenaView *m_arena;
    FinishButtons *m_finishButtons;
    PlayFooter *m_footer;
    SidePanel *m_side;
    MovePad *m_pad;
    WatchControls *m_watch;
    BetButtons *m_betButtons;
    QVBoxLayout *m_column;
    QHBoxLayout *m_stageRow;
    MatrixLesson *m_lesson = nullptr; ///< Built on first use.
};

} // namespace jokenpo
