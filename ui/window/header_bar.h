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
    HeaderBar(MainMenu *menu, MatchController &match, const Preferences &preferences,
              QWidget *parent = nullptr);

    MainMenu &menu() { return *m_menu; }

    [[nodiscard]] Page page() const;
    void setPage(Page page);
    void hideMatchButtons();

signals:
    /// The user chose a page with a tab, a menu or a button.
    void pageChosen(jokenpo::Page page);

private:
    QWidget *makeMuteSign(const Preferences &preferences);
    QWidget *makeMatchButtons(MatchController &match);

    MainMenu *m_menu;
    SegmentedControl *m_tabs;
    QWidget *m_matchButtons;
};

} // namespace jokenpo
