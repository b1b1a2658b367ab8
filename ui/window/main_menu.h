#pragma once

#include <QMenuBar>

namespace jokenpo {

class MainWindow;
class MatchSetup;
class PlaySession;
class Preferences;

/// The window's menus, bound to the game and its preferences.
class MainMenu : public QMenuBar
{
    Q_OBJECT

public:
    MainMenu(MainWindow &owner, PlaySession &session, MatchSetup &setup, Preferences &preferences);

private:
    QMenu *addTranslatedMenu(const char *title);
    static QAction *addItem(QMenu *menu, const char *name, const char *text,
                            const QKeySequence &shortcut = {});
    void addGameMenu(PlaySession &session, MatchSetup &setup, Preferences &preferences);
    void addViewMenu(Preferences &preferences);
    void addLanguageMenu(Preferences &preferences);
    void addHelpMenu();
    void askForWarmUp(MatchSetup &setup);
    void showAbout();

    MainWindow &m_window;
};

} // namespace jokenpo
