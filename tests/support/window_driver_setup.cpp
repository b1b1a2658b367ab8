#include "support/window_driver.h"

// The members that work the Play page's set-up.

namespace jokenpo::test {

void WindowDriver::openSetup()
{
    if (!QApplication::activePopupWidget())
        click("setupChip");
    waitForLayout();
}

void WindowDriver::closeSetup()
{
    if (const QWidget *popup = QApplication::activePopupWidget())
        QTest::keyClick(popup->windowHandle(), Qt::Key_Escape);
    if (!QApplication::activeModalWidget())
        window().activateWindow();
    QCoreApplication::processEvents();
    settle();
}

void WindowDriver::chooseBot(const char *id, Seat seat)
{
    if (seat == Seat::One)
        clickSegment("mode", static_cast<int>(PlayMode::Watch));
    openSetup();
    if (find("botSeat")->isVisible())
        clickSegment("botSeat", static_cast<int>(seat));
    const QByteArray tile = QByteArray("bot-") + id;
    if (!find(tile.constData())->isVisible())
        click("moreBots");
    clickInSetup(tile.constData());
}

void WindowDriver::chooseOwnBot()
{
    openSetup();
    if (!find("ownBot")->isVisible())
        click("moreBots");
    clickInSetup("ownBot");
}

void WindowDriver::chooseLength(int chip)
{
    openSetup();
    clickSegment("lengthChips", chip);
    closeSetup();
}

void WindowDriver::typeName(const QString &name, Seat seat)
{
    openSetup();
    click(seat == Seat::One ? "name1" : "name2");
    press(Qt::Key_A, Qt::ControlModifier);
    type(name);
    press(Qt::Key_Return);
    closeSetup();
}

void WindowDriver::clickInSetup(const char *name)
{
    openSetup();
    click(name);
    closeSetup();
}

QString WindowDriver::textInSetup(const char *name)
{
    openSetup();
    const QString found = text(name);
    closeSetup();
    return found;
}

} // namespace jokenpo::test
