#include "support/window_driver.h"

#include "ui/arena/arena_view.h"
#include "ui/widgets/input_guard.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QRadioButton>
#include <QSignalSpy>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

void clickAt(QWidget *widget, const QPoint &position)
{
    scrollIntoView(widget);
    const QWidget *top = widget->window();
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, {}, widget->mapTo(top, position));
    QCoreApplication::processEvents();
}

void collect(QQuickItem *item, QLatin1StringView name, QList<QQuickItem *> &found)
{
    if (!item->isVisible())
        return;
    if (item->objectName() == name)
        found << item;
    for (QQuickItem *child : item->childItems())
        collect(child, name, found);
}

void describe(QAccessibleInterface *object, QStringList &lines)
{
    const QAccessible::State state = object->state();
    lines << u"%1|%2|%3|%4|%5"_s.arg(
        QString::number(object->role()), object->text(QAccessible::Name),
        object->text(QAccessible::Description), object->text(QAccessible::Value),
        QString::fromLatin1(
            QByteArray(reinterpret_cast<const char *>(&state), sizeof state).toHex()));
    for (int index = 0; index < object->childCount(); ++index) {
        if (QAccessibleInterface *child = object->child(index))
            describe(child, lines);
    }
}

} // namespace

WindowDriver::WindowDriver(const QByteArray &settings, const StartupOptions &options)
    : m_settingsPath(m_sandbox.write(u"jokenpo.conf"_s, pastTheBet(settings)))
{
    launch(options);
}

void WindowDriver::relaunch(const StartupOptions &options)
{
    window().close();
    m_app.reset();
    launch(options);
}

void WindowDriver::launch(const StartupOptions &options)
{
    m_app = std::make_unique<DesktopApp>(options, m_settingsPath, historyPath());
    window().show();
    window().activateWindow();
    if (!QTest::qWaitForWindowActive(&window()))
        throw std::runtime_error("the window did not open");
    QCoreApplication::processEvents();
}

void WindowDriver::settle() const
{
    if (m_waitsForTasks)
        waitForTasks();
}

QList<QQuickItem *> WindowDriver::items(const char *name)
{
    QList<QQuickItem *> found;
    collect(find<ArenaView>("arena")->rootObject(), QLatin1StringView(name), found);
    return found;
}

QString WindowDriver::text(const char *name)
{
    if (window().findChild<QLabel *>(QString::fromLatin1(name))) {
        const auto *label = find<QLabel>(name);
        return label->isVisible() ? label->text() : QString();
    }
    const QList<QQuickItem *> found = items(name);
    return found.isEmpty() ? QString() : found.front()->property("text").toString();
}

/// A person looks at an ending before they leave it.
void WindowDriver::waitForInputGuards()
{
    for (const InputGuard *guard : window().findChildren<InputGuard *>()) {
        if (static_cast<QWidget *>(guard->parent())->isVisible())
            std::ignore = QTest::qWaitFor([guard] { return !guard->isActive(); }, 60'000);
    }
}

void WindowDriver::click(QWidget *widget)
{
    if (widget->parentWidget()
        && widget->parentWidget()->findChild<InputGuard *>({}, Qt::FindDirectChildrenOnly))
        waitForInputGuards();
    QCoreApplication::processEvents();
    if (!widget->isVisible())
        throw std::runtime_error("cannot click the hidden " + widget->objectName().toStdString());
    if (const QPointer button = qobject_cast<QAbstractButton *>(widget);
        button && m_usesScreenReader) {
        doDefaultAction(QAccessible::queryAccessibleInterface(button));
        std::ignore = QTest::qWaitFor([&] { return !button || !button->isDown(); }, 60'000);
        QCoreApplication::processEvents();
    } else {
        clickAt(widget, widget->rect().center());
    }
    settle();
}

void WindowDriver::openMatchSettings()
{
    if (!find("isolateBots")->isVisible())
        click("matchSettings");
    waitForLayout();
}

void WindowDriver::startTournament(const char *button)
{
    click(button);
    trustBotsIfNeeded();
}

void WindowDriver::trustBotsIfNeeded()
{
    if (canIsolate())
        return;
    waitForTasks();
    while (!question().isEmpty() && question().contains(model().isolation.obstacle()))
        answer(true);
}

QString WindowDriver::question()
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    return box ? box->text() : QString();
}

void WindowDriver::answer(bool agrees)
{
    const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
    if (!box)
        throw std::runtime_error("no question is open");
    click(agrees ? box->findChild<QWidget *>(u"confirm"_s) : box->button(QMessageBox::Cancel));
    window().activateWindow();
    QCoreApplication::processEvents();
}

void WindowDriver::doubleClick(const char *name)
{
    QCoreApplication::processEvents();
    const QWidget *widget = find(name);
    QTest::mouseDClick(window().windowHandle(), Qt::LeftButton, {},
                       widget->mapTo(&window(), widget->rect().center()));
    QCoreApplication::processEvents();
}

void WindowDriver::clickSegment(const char *name, int index)
{
    click(find(name)->findChildren<QRadioButton *>().at(index));
}

void WindowDriver::choose(const char *comboBox, int index)
{
    QCoreApplication::processEvents();
    auto *box = find<QComboBox>(comboBox);
    if (m_usesScreenReader)
        doDefaultAction(QAccessible::queryAccessibleInterface(box));
    else
        clickAt(box, {box->width() - 10, box->height() / 2});
    QAbstractItemView *list = box->view();
    if (!list->isVisible())
        throw std::runtime_error(std::string("no list opened for ") + comboBox);
    if (m_usesScreenReader && index != box->currentIndex()) {
        doDefaultAction(accessibleCell(list, index));
    } else {
        QTest::keyClick(list, Qt::Key_Home);
        for (int step = 0; step < index; ++step)
            QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
    }
    window().activateWindow();
    QCoreApplication::processEvents();
    settle();
}

void WindowDriver::chooseFromMenu(const char *action, const char *opener)
{
    if (opener)
        click(opener); // Its menu is filled as it opens.
    auto *item = window().findChild<QAction *>(QString::fromLatin1(action));
    auto *menu = qobject_cast<QMenu *>(item->parent());
    if (!opener) {
        auto *bar = window().findChild<QMenuBar *>();
        clickAt(bar, bar->actionGeometry(menu->menuAction()).center());
    }
    if (!menu->isVisible())
        throw std::runtime_error(std::string("no menu opened for ") + action);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
    if (!QApplication::activeModalWidget())
        window().activateWindow();
    QCoreApplication::processEvents();
    settle();
}

void WindowDriver::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    // A recent Qt deprecates the one kind of point that an older one takes.
    constexpr bool takesReal =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData *,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    constexpr std::conditional_t<takesReal, QPointF, QPoint> spot(100, 200);
    QDragEnterEvent enter(spot, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &enter);
    QDropEvent release(spot, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window().windowHandle(), &release);
    settle();
}

void WindowDriver::pickFile(const QString &path)
{
    const auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    if (!dialog)
        throw std::runtime_error("no file dialog is open");
    auto *field = dialog->findChild<QLineEdit *>(u"fileNameEdit"_s);
    field->setText(QFileInfo(path).absoluteFilePath()); // Under Wine this adds the drive.
    QTest::keyClick(field, Qt::Key_Return);
    window().activateWindow();
    QCoreApplication::processEvents();
    settle();
}

void WindowDriver::type(const QString &keys)
{
    for (const QChar key : keys)
        QTest::keyClick(window().windowHandle(), key.toLatin1());
    QCoreApplication::processEvents();
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    if (key == Qt::Key_Return || key == Qt::Key_Space)
        waitForInputGuards();
    QTest::keyClick(window().windowHandle(), key, modifiers);
    QCoreApplication::processEvents();
    settle();
}

void WindowDriver::resize(int width, int height)
{
    window().resize(width, height);
    waitForLayout();
}

void WindowDriver::waitForLayout()
{
    const auto hasSprungBack = [this] {
        return std::ranges::none_of(window().findChildren<QAbstractButton *>(),
                                    [](const QAbstractButton *button) {
                                        const auto *flash = button->findChild<QTimer *>();
                                        return button->isDown() || (flash && flash->isActive());
                                    });
    };
    if (!QTest::qWaitFor(hasSprungBack, 60'000))
        throw std::runtime_error("a button stays pressed");

    const auto geometries = [this] {
        QList<QRect> all{window().geometry()};
        for (const QWidget *widget : window().findChildren<QWidget *>())
            all << widget->geometry();
        return all;
    };
    // One layout pass can ask for another, a few passes of the event loop later.
    constexpr int passesToBeSure = 5;
    for (int stillPasses = 0; stillPasses < passesToBeSure;) {
        const QList<QRect> before = geometries();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        stillPasses = before == geometries() ? stillPasses + 1 : 0;
    }
    // QML lays its items out only as it draws them.
    for (const auto *arena : window().findChildren<QQuickWidget *>()) {
        QSignalSpy drawn(arena->quickWindow(), &QQuickWindow::afterRendering);
        // All of it, since a rotated picture that is drawn in parts can differ by a shade.
        if (QQuickItem *root = arena->rootObject())
            root->update();
        arena->quickWindow()->update();
        if (arena->isVisible() && !drawn.wait(60'000))
            throw std::runtime_error("the arena is not drawn");
    }
}

void WindowDriver::waitForRest()
{
    const auto isAtRest = [this] {
        const Presenter::Phase phase = model().match.presenter().phase();
        const QList<QQuickItem *> duel = items("duel");
        return phase == Presenter::Phase::Finished
               || (phase == Presenter::Phase::Resting && duel.at(0)->property("isAtRest").toBool());
    };
    if (!QTest::qWaitFor(isAtRest, 20'000))
        throw std::runtime_error("the arena did not come to rest");
}

QImage WindowDriver::screenshot()
{
    const auto isAnimating = [](const QQuickWidget *arena) {
        return std::ranges::any_of(arena->rootObject()->findChildren<QObject *>(),
                                   [](QObject *part) {
                                       return part->inherits("QQuickAbstractAnimation")
                                              && part->property("running").toBool();
                                   });
    };
    const auto isStill = [&] {
        return std::ranges::none_of(window().findChildren<QQuickWidget *>(), isAnimating);
    };
    if (!QTest::qWaitFor(isStill, 60'000))
        throw std::runtime_error("the arena does not stand still");
    waitForLayout();
    return window().grab().toImage();
}

QString WindowDriver::accessibleTree()
{
    QStringList lines;
    describe(QAccessible::queryAccessibleInterface(&window()), lines);
    return lines.join(u'\n');
}

void doDefaultAction(QAccessibleInterface *control)
{
    QAccessibleActionInterface *actions = control->actionInterface();
    actions->doAction(actions->actionNames().value(0));
    QCoreApplication::processEvents();
}

QAccessibleInterface *accessibleCell(QAbstractItemView *view, int row, int column)
{
    return QAccessible::queryAccessibleInterface(view)->tableInterface()->cellAt(row, column);
}

} // namespace jokenpo::test
