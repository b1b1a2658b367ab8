#pragma once

#include "window/main_menu.h"

#include <QMainWindow>

class QStackedWidget;

namespace jokenpo {

class Game;
class PlayPage;
class RulesPage;
class SegmentedControl;
class TournamentPage;

/// The header with menus and tabs, over the pages. Bots dropped on it enter the tournament.
/// `game` must outlive it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Game &game, QWidget *parent = nullptr);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *makeHeader();
    QWidget *makeMatchButtons();
    void showPage(Page page);
    void restoreSize();

    Game &m_game;
    SegmentedControl *m_tabs;
    QStackedWidget *m_pages;
    PlayPage *m_play = nullptr;
    QWidget *m_matchButtons = nullptr;
    // Built on first use, which keeps start-up quick.
    TournamentPage *m_tournament = nullptr;
    RulesPage *m_rules = nullptr;
};

} // namespace jokenpo
