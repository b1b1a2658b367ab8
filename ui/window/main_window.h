#pragma once

#include "ui/window/main_menu.h"

#include <QMainWindow>

class QStackedWidget;

namespace jokenpo {

class AppModel;
class ChallengesPage;
class TellsReport;
class HeaderBar;
class HistoryNotices;
class HistoryPage;
class PlayPage;
class RulesPage;
class TellsPage;
class TournamentPage;
class WorkshopPage;

/// The header with menus and tabs, over the pages. Bots dropped on it enter the tournament,
/// and game files are imported. `model` must outlive it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(AppModel &model, QWidget *parent = nullptr);

    void importFiles(const QStringList &paths);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectHeader();
    QWidget *pageWidget(Page page);
    void showPage(Page page);
    WorkshopPage &showWorkshop();
    void enterBots(const QStringList &paths);
    void showTells(const std::vector<TellsReport> &reports);
    void showTellsOfMatch();
    void restoreSize();

    AppModel &m_model;
    HeaderBar *m_header;
    QStackedWidget *m_pages = nullptr;
    HistoryNotices *m_notices;
    bool m_mayLoseRounds = false;
    bool m_mayLoseDraft = false;
    PlayPage *m_play = nullptr;
    // Built on first use, which keeps start-up quick.
    ChallengesPage *m_challenges = nullptr;
    TournamentPage *m_tournament = nullptr;
    HistoryPage *m_history = nullptr;
    TellsPage *m_tells = nullptr;
    RulesPage *m_rules = nullptr;
};

} // namespace jokenpo
