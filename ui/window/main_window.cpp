#include "ui/window/main_window.h"

#include "model/app_model.h"
#include "model/settings/settings_store.h"
#include "players/bot_lookup.h"
#include "ui/challenges/challenges_page.h"
#include "ui/history/history_page.h"
#include "ui/keyboard/key_position.h"
#include "ui/play/play_page.h"
#include "ui/room/habits_page.h"
#include "ui/room/open_room_notice.h"
#include "ui/room/room_page.h"
#include "ui/tells/tells_page.h"
#include "ui/theme/theme.h"
#include "ui/tournament/tournament_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/segmented_control.h"
#include "ui/widgets/tab_order.h"
#include "ui/widgets/translated.h"
#include "ui/window/header_bar.h"
#include "ui/window/history_notices.h"
#include "ui/window/page_scroller.h"
#include "ui/window/pages.h"
#include "ui/workshop/workshop_page.h"

#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace jokenpo {
namespace {

QStringList localPaths(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

/// A large window also enlarges the text, though less than full screen does. It does so in a few
/// steps, since each restyles every widget.
QSize steppedDown(const QSize &window)
{
    constexpr QSize step(320, 200);
    constexpr int stepsOfUsualWindow = 4;
    const int steps =
        std::min(window.width() / step.width(), (window.height() + 40) / step.height());
    return steps > stepsOfUsualWindow ? step * (0.94 * steps) : QSize(0, 0);
}

bool isGameFile(const QString &path)
{
    return QFileInfo(path).isFile() && !BotLookup::accepts(path);
}

} // namespace

MainWindow::MainWindow(AppModel &model, QWidget *parent)
    : QMainWindow(parent)
    , m_model(model)
    , m_header(new HeaderBar(*this, model.match.session(), model.setup, model.preferences))
    , m_notices(new HistoryNotices(model.match, model.writer, this))
{
    setMenuWidget(m_header);
    setCentralWidget(new QWidget);
    auto *scroller = new PageScroller(centralWidget());
    centralWidget()->setLayout(makeColumn(0, {m_notices, {scroller, 1}}));
    m_pages = scroller->pages();
    connect(&model.match, &MatchController::resumed, this, [this] { showPage<PlayPage>(); });
    // The match on offer may have been deleted, or have gone with a restored backup.
    connect(&model.historyActions, &HistoryActions::succeeded, m_notices,
            &HistoryNotices::offerInterruptedMatch);
    // After the first frame, so that start-up does not wait for the history.
    QTimer::singleShot(std::chrono::milliseconds(150), m_notices,
                       &HistoryNotices::offerInterruptedMatch);

    connect(&model.settings, &SettingsStore::failed, m_notices, &HistoryNotices::showError);
    connect(&model.isolation, &Isolation::consentNeeded, this,
            [this](const QString &question, const std::function<void(bool)> &answer) {
                Dialogs::confirm(
                    this, question, tr("Run without isolation"), [answer] { answer(true); },
                    [answer] { answer(false); });
            });
    keepTranslated(this, [this] {
        setLocale(QLocale());
        setWindowTitle(tr("Jokenpo"));
    });
    setAcceptDrops(true);
    restoreSize();
    showPage<PlayPage>();
}

void MainWindow::importFiles(const QStringList &paths)
{
    showPage<HistoryPage>().importFiles(paths);
}

void MainWindow::openFiles(const QStringList &paths)
{
    if (std::ranges::all_of(paths, isGameFile))
        importFiles(paths);
    else
        showPage<TournamentPage>().addPaths(paths, EntrantReader::Trials::OnRequest);
}

void MainWindow::startNewMatch()
{
    m_model.match.newMatch();
    showPage<PlayPage>();
}

void MainWindow::setFullScreen(bool on)
{
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::WindowStateChange)
        Theme::instance().zoomToFill(isFullScreen() ? size() : steppedDown(size()));
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    QWidget *stop = nextTabStop(this, next);
    if (stop)
        stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return stop != nullptr;
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel))
        setFullScreen(false);
    else if (!triggerShortcutByPosition(*this, *event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_model.preferences.setWindowGeometry(saveGeometry());
    const bool wouldLoseDraft = m_model.workshop.isModified() && !m_model.workshop.storeDraft();
    const bool mayLoseDraft = std::exchange(m_mayLoseDraft, false);
    if (wouldLoseDraft && !mayLoseDraft) {
        event->ignore();
        showWorkshop().confirmDiscard([this] {
            m_mayLoseDraft = true;
            close();
        });
        return;
    }
    if (m_mayLoseRounds || m_model.saveAll()) {
        QMainWindow::closeEvent(event);
        return;
    }
    event->ignore();
    const std::optional<HistoryError> &error = m_model.writer.error();
    const QString cause = error ? error->message : QString();
    const QDialog *question =
        Dialogs::confirm(this, tr("Some rounds are not saved, and will be lost. %1").arg(cause),
                         tr("Quit anyway"), [this] {
                             m_mayLoseRounds = m_mayLoseDraft = true;
                             close();
                         });
    connect(&m_model.writer, &HistoryWriter::caughtUp, question, &QDialog::reject);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const auto *challenges = qobject_cast<ChallengesPage *>(m_pages->currentWidget());
    if (const QStringList paths = localPaths(*event); std::ranges::all_of(paths, isGameFile)) {
        importFiles(paths);
    } else if (challenges && challenges->showsWorkshop() && paths.size() == 1
               && TableFile::isNamedBy(paths.front())) {
        showWorkshop().openFile(paths.front());
    } else {
        showPage<TournamentPage>().addPaths(paths);
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

int MainWindow::indexOfPage(const QMetaObject *type)
{
    const auto pages = allPages();
    return static_cast<int>(std::ranges::find(pages, type, &PageInfo::type) - pages.begin());
}

QWidget &MainWindow::showPageAt(int index)
{
    const PageInfo &info = allPages()[index];
    if (!m_madePages.contains(index))
        m_pages->addWidget(*m_madePages.insert(index, info.create(m_model, *this, m_pages)));
    QWidget *page = m_madePages.value(index);

    m_header->tabs().setCurrent(index);
    m_header->setMatchButtonsVisible(info.type == &PlayPage::staticMetaObject);
    m_pages->setCurrentWidget(page);
    if (info.type->indexOfMethod("focusControls()") >= 0)
        QMetaObject::invokeMethod(page, "focusControls");
    else if (const auto *views = qobject_cast<QStackedWidget *>(page))
        views->currentWidget()->setFocus();
    return *page;
}

WorkshopPage &MainWindow::showWorkshop()
{
    return showPage<ChallengesPage>().showWorkshop();
}

void MainWindow::showTells(const std::vector<TellsReport> &reports)
{
    if (reports.empty())
        return;
    if (!m_tells) {
        m_pages->addWidget(m_tells = new TellsPage);
        connect(m_tells, &TellsPage::closed, this, &MainWindow::uncover);
    }
    m_tells->display(reports);
    cover(m_tells);
}

HabitsPage &MainWindow::showHabits()
{
    if (!m_habits) {
        m_pages->addWidget(m_habits = new HabitsPage(m_model.writer));
        connect(m_habits, &HabitsPage::closed, this, &MainWindow::uncover);
    }
    cover(m_habits);
    return *m_habits;
}

void MainWindow::showRoom()
{
    if (const Result<> opened = roomPage().open(); !opened) {
        Dialogs::inform(this, opened.error().message);
        return;
    }
    showPage<PlayPage>();
    cover(m_room);
}

Result<QString> MainWindow::openRoom(const Endpoint &endpoint)
{
    if (const Result<> opened = roomPage().open(endpoint); !opened)
        return opened.error();
    showRoom();
    return m_room->server().url();
}

RoomPage &MainWindow::roomPage()
{
    if (m_room)
        return *m_room;
    m_pages->addWidget(m_room = new RoomPage(m_model, m_pages));
    connect(m_room, &RoomPage::left, this, &MainWindow::uncover);
    auto *notice = new OpenRoomNotice(*m_room, *m_pages);
    static_cast<QBoxLayout *>(centralWidget()->layout())->insertWidget(0, notice);
    connect(notice, &OpenRoomNotice::roomRequested, this, &MainWindow::showRoom);
    return *m_room;
}

void MainWindow::cover(QWidget *page)
{
    m_header->setMatchButtonsVisible(false);
    m_pages->setCurrentWidget(page);
    page->setFocus();
}

void MainWindow::uncover()
{
    showPageAt(m_header->tabs().current());
}

void MainWindow::showTellsOfMatch()
{
    const Presenter &presenter = m_model.match.presenter();
    showTells(TellsReport::ofMatch(presenter.config().players, presenter.shown()));
}

void MainWindow::restoreSize()
{
    constexpr QSize frameAllowance(8, 40);
    const QSize room = screen()->availableSize() - frameAllowance;
    setMinimumSize(QSize(960, 540).boundedTo(room));
    // restoreGeometry() would accept a value that has been cut short.
    const QByteArray stored = m_model.preferences.windowGeometry();
    if (stored.size() < saveGeometry().size() || !restoreGeometry(stored))
        resize(QSize(1280, 800).boundedTo(room));
}

} // namespace jokenpo
