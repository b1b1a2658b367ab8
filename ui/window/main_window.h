#pragma once

#include <QMainWindow>

class QStackedWidget;

namespace jokenpo {

class AppModel;
class HeaderBar;
class HistoryNotices;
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
        return static_cast<Page &>(showPageOfType(&Page::staticMetaObject));
    }
    WorkshopPage &showWorkshop();
    /// The tells cover the current page, and closing them shows that page again.
    void showTells(const std::vector<TellsReport> &reports);
    void showTellsOfMatch();
    void importFiles(const QStringList &paths);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectHeader();
    QWidget &showPageOfType(const QMetaObject *type);
    QWidget &showPageAt(int index);
    void restoreSize();

    AppModel &m_model;
    HeaderBar *m_header;
    QStackedWidget *m_pages = nullptr;
    HistoryNotices *m_notices;
    bool m_mayLoseRounds = false;
    bool m_mayLoseDraft = false;
    QHash<int, QWidget *> m_madePages; ///< By their index in allPages().
    TellsPage *m_tells = nullptr;
};

} // namespace jokenpo
