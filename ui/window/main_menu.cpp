#include "ui/window/main_menu.h"

#include "model/play/play_session.h"
#include "model/settings/match_setup.h"
#include "model/settings/preferences.h"
#include "ui/rules/rules_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/translated.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"

#include <QActionGroup>
#include <QApplication>
#include <QInputDialog>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Makes `actions`, which are in the order of the enum's values, an exclusive choice.
template <typename Choice>
void bindChoice(const QList<QAction *> &actions, Preferences &preferences, Choice current,
                void (Preferences::*choose)(Choice))
{
    auto *group = new QActionGroup(actions.front()->parent());
    for (qsizetype index = 0; index < actions.size(); ++index) {
        const auto choice = static_cast<Choice>(index);
        QAction *action = group->addAction(actions[index]);
        action->setCheckable(true);
        action->setChecked(choice == current);
        QObject::connect(action, &QAction::triggered, &preferences,
                         [&preferences, choose, choice] { (preferences.*choose)(choice); });
    }
}

} // namespace

MainMenu::MainMenu(MainWindow &owner, PlaySession &session, MatchSetup &setup,
                   Preferences &preferences)
    : m_window(owner)
{
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    addGameMenu(session, setup, preferences);
    addViewMenu(preferences);
    addLanguageMenu(preferences);
    addHelpMenu();
}

QMenu *MainMenu::addTranslatedMenu(const char *title)
{
    QMenu *menu = addMenu(QString());
    keepTranslated(this, [menu, title] { menu->setTitle(tr(title)); });
    return menu;
}

QAction *MainMenu::addItem(QMenu *menu, const char *name, const char *text,
                           const QKeySequence &shortcut)
{
    QAction *action = menu->addAction(QString());
    action->setObjectName(QLatin1StringView(name));
    action->setShortcut(shortcut);
    keepTranslated(menu, [action, text] { action->setText(tr(text)); });
    return action;
}

void MainMenu::addGameMenu(PlaySession &session, MatchSetup &setup, Preferences &preferences)
{
    QMenu *menu = addTranslatedMenu(QT_TR_NOOP("&Game"));
    connect(addItem(menu, "newMatch", QT_TR_NOOP("&New match"), QKeySequence::New),
            &QAction::triggered, &m_window, &MainWindow::startNewMatch);

    QAction *end = addItem(menu, "endMatch", QT_TR_NOOP("&End match"), Qt::CTRL | Qt::Key_E);
    connect(end, &QAction::triggered, &session, &PlaySession::end);
    end->setEnabled(false);
    for (const auto signal : {&PlaySession::started, &PlaySession::advanced})
        connect(&session, signal, end, [&session, end] { end->setEnabled(session.canEnd()); });

    connect(addItem(menu, "tellsSoFar", QT_TR_NOOP("&Tells in this match"), Qt::CTRL | Qt::Key_T),
            &QAction::triggered, &m_window, &MainWindow::showTellsOfMatch);
    connect(addItem(menu, "import", QT_TR_NOOP("&Import games…"), QKeySequence::Open),
            &QAction::triggered, this, [this] {
                Dialogs::openGameFiles(
                    this, [this](const QStringList &paths) { m_window.importFiles(paths); });
            });
    connect(addItem(menu, "workshop", QT_TR_NOOP("&Build a bot"), Qt::CTRL | Qt::Key_B),
            &QAction::triggered, this, [this] { m_window.showWorkshop(); });
    connect(addItem(menu, "warmUp", QT_TR_NOOP("Reaction Matrix &warm-up…")), &QAction::triggered,
            this, [this, &setup] { askForWarmUp(setup); });
    QAction *openAll =
        addItem(menu, "openAllChallenges", QT_TR_NOOP("Open all &challenges, for a class"));
    openAll->setCheckable(true);
    openAll->setChecked(preferences.opensAllChallenges());
    connect(openAll, &QAction::toggled, &preferences, &Preferences::setOpensAllChallenges);
    menu->addSeparator();
    connect(addItem(menu, "quit", QT_TR_NOOP("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered,
            &m_window, &QWidget::close);
}

void MainMenu::addViewMenu(Preferences &preferences)
{
    QMenu *menu = addTranslatedMenu(QT_TR_NOOP("&View"));
    for (int index = 0; const PageInfo &page : allPages()) {
        QAction *action = menu->addAction(QString(), page.shortcut, this,
                                          [this, index] { m_window.showPageAt(index); });
        keepTranslated(menu, [action, &page] { action->setText(page.menuText()); });
        ++index;
    }
    menu->addSeparator();

    bindChoice({addItem(menu, "systemTheme", QT_TR_NOOP("&System theme")),
                addItem(menu, "lightTheme", QT_TR_NOOP("&Light theme")),
                addItem(menu, "darkTheme", QT_TR_NOOP("&Dark theme"))},
               preferences, preferences.theme(), &Preferences::setTheme);
    menu->addSeparator();

    QAction *fullScreen = addItem(menu, "fullScreen", QT_TR_NOOP("&Full screen"), Qt::Key_F11);
    fullScreen->setCheckable(true);
    connect(fullScreen, &QAction::triggered, this,
            [this] { m_window.setFullScreen(!m_window.isFullScreen()); });
    connect(menu, &QMenu::aboutToShow, this,
            [this, fullScreen] { fullScreen->setChecked(m_window.isFullScreen()); });

    QAction *mute = addItem(menu, "mute", QT_TR_NOOP("M&ute sounds"), Qt::CTRL | Qt::Key_M);
    mute->setCheckable(true);
    mute->setChecked(preferences.isMuted());
    connect(mute, &QAction::toggled, &preferences, &Preferences::setMuted);

    QAction *motion = addItem(menu, "reducedMotion", QT_TR_NOOP("Reduce &motion"));
    motion->setCheckable(true);
    motion->setChecked(preferences.reducedMotion());
    connect(motion, &QAction::toggled, &preferences, &Preferences::setReducedMotion);
}

void MainMenu::addLanguageMenu(Preferences &preferences)
{
    QMenu *menu = addTranslatedMenu(QT_TR_NOOP("&Language"));
    // Each language is named in its own words, so that a lost reader can find the way back.
    bindChoice({addItem(menu, "systemLanguage", QT_TR_NOOP("&System language")),
                addItem(menu, "english", "&English"),
                addItem(menu, "portuguese", "&Português (Brasil)")},
               preferences, preferences.languageChoice(), &Preferences::setLanguageChoice);
}

void MainMenu::addHelpMenu()
{
    QMenu *menu = addTranslatedMenu(QT_TR_NOOP("&Help"));
    connect(addItem(menu, "howToPlay", QT_TR_NOOP("&How to play")), &QAction::triggered, this,
            [this] { m_window.showPage<RulesPage>(); });
    connect(addItem(menu, "about", QT_TR_NOOP("&About Jokenpo")), &QAction::triggered, this,
            &MainMenu::showAbout);
    connect(addItem(menu, "aboutQt", QT_TR_NOOP("About &Qt")), &QAction::triggered, qApp,
            &QApplication::aboutQt);
}

void MainMenu::askForWarmUp(MatchSetup &setup)
{
    auto *dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Warm-up"));
    dialog->setLabelText(tr("Rounds in which the Reaction Matrix plays at random\n"
                            "while it learns (0 for none, %1 by default):")
                             .arg(defaultWarmUp));
    dialog->setIntRange(0, maxRounds);
    dialog->setIntValue(setup.config().warmUp);
    connect(dialog, &QInputDialog::intValueSelected, &setup, &MatchSetup::setWarmUp);
    dialog->open();
}

void MainMenu::showAbout()
{
    auto *box = new QMessageBox(window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Jokenpo"));
    box->setIconPixmap(QApplication::windowIcon().pixmap(72));
    box->setText(tr("Jokenpo %1").arg(QApplication::applicationVersion()));
    box->setInformativeText(
        tr("Rock, paper, scissors against an opponent that shows you how it reads your mind.\n\n"
           "A bot seals its move before you throw, and sees only the rounds already played."));
    box->setStandardButtons(QMessageBox::Close);
    box->open();
}

} // namespace jokenpo
