#pragma once

#include "ui/window/main_menu.h"

namespace jokenpo {

class Preferences;
class SegmentedControl;

/// The window's top row: the menus, the tabs, and the buttons that end or restart a match.
class HeaderBar : public QWidget
{
    Q_OBJECT

public:
    /// It takes ownership of `menu`.
    HeaderBar(MainMenu *menu, PlaySession &session, const Preferences &preferences,
              QWidget *parent = nullptr);

    MainMenu &menu() { return *m_menu; }

    /// Pages are indices into allPages().
    [[nodiscard]] int page() const;
    void setPage(int index);
    void setMatchButtonsVisible(bool isVisible) { m_matchButtons->setVisible(isVisible); }

signals:
    /// The user chose a page with a tab or the menu.
    void pageChosen(int index);

private:
    QWidget *makeMuteSign(const Preferences &preferences);
    QWidget *makeMatchButtons(PlaySession &session);

    MainMenu *m_menu;
    SegmentedControl *m_tabs;
    QWidget *m_matchButtons;
};

} // namespace jokenpo
