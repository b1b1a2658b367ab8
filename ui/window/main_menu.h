#pragma once

#include <QMenuBar>

namespace jokenpo {

class MatchController;
class MatchSetup;
class Preferences;

enum class Page : std::uint8_t { Play, Challenges, Tournament, History, Rules };

/// The window's menus, bound to the game and its preferences.
class MainMenu : public QMenuBar
{
    Q_OBJECT

public:
    explicit MainMenu(MatchController &match, MatchSetup &setup, Preferences &preferences,
                      QWidget *parent = nullptr);

    /// It is checkable, and does nothing by itself.
    QAction *fullScreenAction() { return m_fullScreen; }

signals:
    void pageChosen(jokenpo::Page page);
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

    MatchController &m_match;
    MatchSetup &m_setup;
    Preferences &m_preferences;
    QAction *m_fullScreen = nullptr;
};

} // namespace jokenpo
