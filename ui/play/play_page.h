#pragma once

#include <QWidget>

class QVBoxLayout;

namespace jokenpo {

class ArenaView;
class FinishButtons;
class MatchBar;
class MatchController;
class MatchSetup;
class MatrixLesson;
class MovePad;
class Notice;
class Preferences;
class SealButton;
class Series;
class SidePanel;
class WatchControls;

/// The match bar, the arena, the controls of the current mode, and the panel beside them.
class PlayPage : public QWidget
{
    Q_OBJECT

public:
    /// `parent` must already be inside its window.
    PlayPage(MatchController &match, MatchSetup &setup, Preferences &preferences,
             const Series &series, QWidget *parent);

    /// Puts the keyboard focus on the control that continues play: a move, Start or Rematch.
    Q_INVOKABLE void focusControls();

signals:
    void reviewRequested();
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
    void showSeals();
    void showLesson(bool shown);
    [[nodiscard]] bool showsLesson() const;

    MatchController &m_match;
    MatchBar *m_matchBar;
    QWidget *m_tableArea; ///< One widget, so that a scrolling page shows it whole.
    ArenaView *m_arena;
    FinishButtons *m_finishButtons;
    MovePad *m_pad;
    WatchControls *m_watch;
    SealButton *m_seal;
    SidePanel *m_side;
    QVBoxLayout *m_table;
    MatrixLesson *m_lesson = nullptr; ///< Built on first use.
};

} // namespace jokenpo
