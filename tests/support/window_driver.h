#pragma once

#include "support/sandbox.h"
#include "support/tasks.h"
#include "ui/window/desktop_app.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QQuickItem>
#include <QTest>

#include <stdexcept>

namespace jokenpo::test {

/// Opens the real window and works it as a person would: mouse and key events enter at the window,
/// so they reach only what is really under the pointer or has the focus.
class WindowDriver
{
public:
    /// `settings` is the content of the settings file.
    explicit WindowDriver(const QByteArray &settings = {},
                          const StartupOptions &options = {Language::English, 1});

    /// Closes the window and starts again on the same settings file.
    void relaunch(const StartupOptions &options = {});

    [[nodiscard]] QString historyPath() const
    {
        return m_sandbox.path(QStringLiteral("data/history.sqlite"));
    }
    AppModel &model() { return m_app->model(); }
    MainWindow &window() { return m_app->window(); }
    const Match &match() { return model().match.session().match(); }

    /// Prefers a visible one. Throws if there is none of that name.
    template <typename Widget = QWidget>
    Widget *find(const char *name)
    {
        const auto all = window().findChildren<Widget *>(QString::fromLatin1(name));
        for (Widget *widget : all) {
            if (widget->isVisible())
                return widget;
        }
        if (all.isEmpty())
            throw std::runtime_error(std::string("no widget is called ") + name);
        return all.front();
    }

    /// The visible items of that name in the arena.
    QList<QQuickItem *> items(const char *name);

    /// The text of the visible arena item or label of that name; empty if there is none.
    QString text(const char *name);

    void click(QWidget *widget);
    void click(const char *name) { click(find(name)); }
    void doubleClick(const char *name);
    void clickSegment(const char *name, int index);
    void choose(const char *comboBox, int index);
    /// Opens the Play page's set-up, unless it is open.
    void openSetup();
    void closeSetup();
    // These open the set-up, and leave it closed.
    void chooseBot(const char *id, Seat seat = Seat::Two);
    /// Leaves the file dialog open.
    void chooseOwnBot();
    void chooseLength(int chip);
    void typeName(const QString &name, Seat seat = Seat::One);
    void clickInSetup(const char *name);
    QString textInSetup(const char *name);
    /// From the menu bar, or from the menu of the button `opener`.
    void chooseFromMenu(const char *action, const char *opener = nullptr);
    void drop(const QStringList &paths);

    /// Unfolds the Tournament page's settings, unless they show.
    void openMatchSettings();
    /// Clicks a button that starts a tournament. Where there is no isolation, it agrees to that.
    void startTournament(const char *button = "runTournament");

    /// Agrees to run a bot without isolation, if this computer has none and the window asks.
    void trustBotsIfNeeded();
    /// The text of the question that is open, or nothing.
    static QString question();
    /// Clicks that question's button to go ahead, or its Cancel.
    void answer(bool agrees);
    /// Types a path into the open file dialog.
    void pickFile(const QString &path);
    void type(const QString &keys);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void resize(int width, int height);
    /// Waits until no button is still pressed and no widget moves.
    void waitForLayout();

    /// Clicks and keys wait for the background work that they start, unless this is switched off.
    void setWaitsForTasks(bool waits) { m_waitsForTasks = waits; }

    /// From now on click() and choose() use a screen reader's actions, and not the mouse.
    void setUsesScreenReader(bool uses) { m_usesScreenReader = uses; }

    /// Waits until the throw has been played out.
    void waitForRest();
    QImage screenshot();

    /// All that a screen reader can get, one object a line.
    QString accessibleTree();

private:
    void settle() const;
    void waitForInputGuards();
    void launch(const StartupOptions &options);

    Sandbox m_sandbox;
    QString m_settingsPath;
    std::unique_ptr<DesktopApp> m_app;
    bool m_waitsForTasks = true;
    bool m_usesScreenReader = false;
};

/// Does what a screen reader does to work a control or a cell: the first action that it offers.
void doDefaultAction(QAccessibleInterface *control);
QAccessibleInterface *accessibleCell(QAbstractItemView *view, int row, int column = 0);

/// A base for tests of the window: they need no display, and any warning fails them.
class WindowTest : public QObject
{
    Q_OBJECT

public:
    using Application = QApplication;

    static void initMain();

protected:
    /// Data rows for both languages, with the columns `language` and `portuguese`.
    static void addLanguageRows();

protected slots:
    void init();
};

} // namespace jokenpo::test
