#pragma once

#include <QMenuBar>

namespace jokenpo {

class MatchSetup;
class PlaySession;
class Preferences;

/// The window's menus, bound to the game and its preferences.
class MainMenu : public QMenuBar
{
    Q_OBJECT

public:
    explicit MainMenu(PlaySession &session, MatchSetup &setup, Preferences &preferences,
                      QWidget *parent = nullptr);

    /// It is checkable, and does nothing by itself.
    QAction *fullScreenAction() { return m_fullScreen; }

signals:
    /// `index` is into allPages().
    void pageChosen(int index);
    void newMatchRequested();
    void helpRequested();
    void tellsRequested();
    void importRequested();
    void workshopRequested();

private:
    QMenu *addTranslatedMenu(const char *title);
    static QAction *addItem(QMenu *menu, const char *name, const char *text,
                            const QKeySequence &shortcut = {});
    void addGameMenu();
    void addViewMenu();
    void addLanguageMenu();
    void addHelpMenu();
    void askForWarmUp();
    void showAbout();

    PlaySession &m_session;
    MatchSetup &m_setup;
    Preferences &m_preferences;
    QAction *m_fullScreen = nullptr;
};

} // namespace jokenpo
