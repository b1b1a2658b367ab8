#include "window/main_window.h"

#include "model/game.h"
#include "play/play_page.h"
#include "rules/rules_page.h"
#include "tournament/tournament_page.h"
#include "widgets/parts.h"
#include "widgets/segmented_control.h"
#include "widgets/translated.h"

#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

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

} // namespace

MainWindow::MainWindow(Game &game, QWidget *parent)
    : QMainWindow(parent)
    , m_game(game)
    , m_tabs(new SegmentedControl(3))
    , m_pages(new QStackedWidget)
{
    setMenuWidget(makeHeader());
    setCentralWidget(m_pages);
    m_pages->setContentsMargins(gutter, 0, gutter, gutter);
    m_play = new PlayPage(game, m_pages);
    m_pages->addWidget(m_play);

    keepTranslated(this, [this] {
        setLocale(QLocale());
        setWindowTitle(tr("Jokenpo"));
        m_tabs->setLabels({tr("Play"), tr("Tournament"), tr("Rules")});
    });
    setAcceptDrops(true);
    restoreSize();
    showPage(Page::Play);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    m_game.preferences().setWindowGeometry(saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPaths(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    showPage(Page::Tournament);
    m_tournament->addPaths(localPaths(*event));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QWidget *MainWindow::makeHeader()
{
    auto *header = new QWidget;
    auto *menu = new MainMenu(m_game, header);
    m_tabs->setObjectName(u"tabs"_s);
    m_tabs->setMinimumHeight(fontMetrics().height() + 14);
    connect(menu, &MainMenu::pageChosen, this, &MainWindow::showPage);
    connect(m_tabs, &SegmentedControl::chosen, this,
            [this](int index) { showPage(static_cast<Page>(index)); });

    auto *grid = new QGridLayout(header);
    grid->setContentsMargins(gutter - 4, 6, gutter, 6);
    grid->addWidget(menu, 0, 0, Qt::AlignLeft | Qt::AlignVCenter);
    grid->addWidget(m_tabs, 0, 1);
    m_matchButtons = makeMatchButtons();
    grid->addWidget(m_matchButtons, 0, 2, Qt::AlignRight);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    return header;
}

QWidget *MainWindow::makeMatchButtons()
{
    QPushButton *end = makeButton(u"endMatchButton"_s);
    QPushButton *restart = makeButton(u"newMatchButton"_s);
    auto *buttons = new QWidget;
    buttons->setLayout(makeRow(6));
    buttons->layout()->addWidget(end);
    buttons->layout()->addWidget(restart);

    const auto refresh = [this, end] {
        end->setVisible(m_game.session().config().rules.length == Length::Free);
        end->setEnabled(m_game.session().canEnd());
    };
    refresh();
    connect(&m_game.presenter(), &Presenter::changed, end, refresh);
    connect(end, &QPushButton::clicked, &m_game.session(), &PlaySession::end);
    connect(restart, &QPushButton::clicked, &m_game, &Game::newMatch);
    connect(restart, &QPushButton::clicked, this, [this] { m_play->focusControls(); });
    keepTranslated(buttons, [end, restart] {
        end->setText(tr("End match"));
        restart->setText(tr("New match"));
    });
    return buttons;
}

void MainWindow::showPage(Page page)
{
    m_tabs->setCurrent(static_cast<int>(page));
    m_matchButtons->setVisible(page == Page::Play);
    if (page == Page::Tournament) {
        if (!m_tournament) {
            m_tournament = new TournamentPage(m_game.tournament(), m_game.preferences(), m_pages);
            m_pages->addWidget(m_tournament);
        }
        m_pages->setCurrentWidget(m_tournament);
        return;
    }
    if (page == Page::Play) {
        m_pages->setCurrentWidget(m_play);
        m_play->focusControls();
        return;
    }
    if (!m_rules) {
        m_rules = new RulesPage(m_game.setup());
        m_pages->addWidget(m_rules);
    }
    m_pages->setCurrentWidget(m_rules);
}

void MainWindow::restoreSize()
{
    constexpr QSize frameAllowance(8, 40);
    const QSize room = screen()->availableSize() - frameAllowance;
    setMinimumSize(QSize(1024, 640).boundedTo(room));
    // restoreGeometry() would accept a value that has been cut short.
    const QByteArray stored = m_game.preferences().windowGeometry();
    if (stored.size() < saveGeometry().size() || !restoreGeometry(stored))
        resize(QSize(1280, 800).boundedTo(room));
}

} // namespace jokenpo
