#pragma once

#include "model/result.h"

#include <QMainWindow>

class QStackedWidget;

namespace jokenpo {

class AppModel;
struct Endpoint;
class HabitsPage;
class HeaderBar;
class HistoryNotices;
class RoomPage;
class TellsPage;
class TellsReport;
class WorkshopPage;

/// The header with menus and tabs, over the pages. Bots dropped on it enter the tournament,
/// and game files are imported. `model` must outlive it.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(AppModel &model, QWidget *parent = nullptr);

    /// `Page` is the type of one of allPages().
    template <typename Page>
    Page &showPage()
    {
        return static_cast<Page &>(showPageAt(indexOfPage(&Page::staticMetaObject)));
    }
    /// `index` is into allPages().
    QWidget &showPageAt(int index);
    WorkshopPage &showWorkshop();
    /// The tells cover the current page, and closing them shows that page again.
    void showTells(const std::vector<TellsReport> &reports);
    void showTellsOfMatch();
    HabitsPage &showHabits();

    /// Shows the open room. If there is none it opens one, or says why it cannot.
    void showRoom();
    /// Opens a room there and shows it. Returns its URL.
    Result<QString> openRoom(const Endpoint &endpoint);
    void importFiles(const QStringList &paths);
    /// Opens game files, classes, bots or tables as a drop would, but runs no program.
    void openFiles(const QStringList &paths);
    void startNewMatch();
    /// Full screen enlarges the text for a projector. Escape leaves it, unless another widget
    /// handles that key.
    void setFullScreen(bool on);

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    static int indexOfPage(const QMetaObject *type);
    void restoreSize();
    RoomPage &roomPage();
    /// Shows a page that has no tab in place of the current one.
    void cover(QWidget *page);
    void uncover();

    AppModel &m_model;
    HeaderBar *m_header;
    QStackedWidget *m_pages = nullptr;
    HistoryNotices *m_notices;
    bool m_mayLoseRounds = false;
    bool m_mayLoseDraft = false;
    QHash<int, QWidget *> m_madePages; ///< By their index in allPages().
    TellsPage *m_tells = nullptr;
    HabitsPage *m_habits = nullptr;
    RoomPage *m_room = nullptr;
};

} // namespace jokenpo
