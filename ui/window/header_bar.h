#pragma once

#include <QWidget>

namespace jokenpo {

class MainWindow;
class MatchSetup;
class PlaySession;
class Preferences;
class SegmentedControl;

/// The window's top row: the menus, the tabs, and the buttons that end or restart a match.
class HeaderBar : public QWidget
{
    Q_OBJECT

public:
    HeaderBar(MainWindow &owner, PlaySession &session, MatchSetup &setup, Preferences &preferences);

    /// One for each of allPages().
    SegmentedControl &tabs() { return *m_tabs; }
    void setMatchButtonsVisible(bool isVisible) { m_matchButtons->setVisible(isVisible); }

private:
    QWidget *makeMuteSign(const Preferences &preferences);
    static QWidget *makeMatchButtons(MainWindow &owner, PlaySession &session);

    SegmentedControl *m_tabs;
    QWidget *m_matchButtons;
};

} // namespace jokenpo
