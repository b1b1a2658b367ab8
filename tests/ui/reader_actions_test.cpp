#include "support/screen_checks.h"
#include "support/test_registry.h"
#include "support/tour.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

template <typename Control>
QList<Control *> controlsOnShow(WindowDriver &driver)
{
    QList<Control *> found = driver.window().findChildren<Control *>();
    found.removeIf([](const Control *one) { return !one->isVisible() || !one->isEnabled(); });
    return found;
}

QString labelOf(QWidget *control)
{
    return u"%1 '%2'"_s.arg(
        control->objectName(),
        QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name));
}

/// A push button's action presses it. Its signals are blocked, so that the tour stays on its
/// screen.
QStringList pushButtonsThatAreNotPressed(WindowDriver &driver)
{
    QStringList faults;
    std::vector<QSignalBlocker> blockers;
    for (QAbstractButton *button : controlsOnShow<QAbstractButton>(driver)) {
        if (button->isCheckable())
            continue;
        blockers.emplace_back(button);
        QAccessibleActionInterface *actions =
            QAccessible::queryAccessibleInterface(button)->actionInterface();
        actions->doAction(actions->actionNames().value(0));
        if (!button->isDown())
            faults << labelOf(button) + " is not pressed"_L1;
    }
    driver.waitForLayout();
    return faults;
}

/// Toggles the button as a screen reader does, and then clicks whatever puts it back.
bool isClickedByToggle(WindowDriver &driver, QAbstractButton *button)
{
    QAbstractButton *before = button->group() ? button->group()->checkedButton() : button;
    const bool wasChecked = before->isChecked();
    const QSignalSpy clicks(button, &QAbstractButton::clicked);
    QAccessible::queryAccessibleInterface(button)->actionInterface()->doAction(
        QAccessibleActionInterface::toggleAction());
    const bool isClicked = clicks.size() == 1;
    waitForTasks();
    if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
        dialog->reject();
        driver.window().activateWindow();
    }
    if (before->isChecked() != wasChecked)
        before->click();
    waitForTasks();
    return isClicked;
}

bool isActivatedByToggle(WindowDriver &driver, QComboBox *box)
{
    const int before = box->currentIndex();
    const int other = before == 0 ? 1 : 0;
    // The box changes its choice as it reports one, and nobody else hears of it.
    const QSignalBlocker blocker(box);
    doDefaultAction(QAccessible::queryAccessibleInterface(box));
    doDefaultAction(accessibleCell(box->view(), other));
    const bool isActivated = box->currentIndex() == other && !box->view()->isVisible();
    box->hidePopup();
    box->setCurrentIndex(before);
    driver.window().activateWindow();
    return isActivated;
}

} // namespace

/// A screen reader's action does what a click does.
class ReaderActionsTest : public WindowTest
{
    Q_OBJECT

private slots:
    /// The tour itself is taken with those actions, and each control that it passes is tried too.
    /// It is also the tour that checks the English layout with five moves and tall lines.
    void everyControlInTheTourCanBeWorked()
    {
        QSet<QWidget *> tried;
        const SystemFont font(u"Noto Sans"_s, 10);
        const int faults =
            tourEveryScreen("[match]\nvariant=spock", Language::English, [&](WindowDriver &driver) {
                driver.resize(1024, 640);
                driver.setUsesScreenReader(true);
                const QPointer focus = QApplication::focusWidget();
                QStringList found = misfits(driver.window()) + pushButtonsThatAreNotPressed(driver);
                for (QAbstractButton *button : controlsOnShow<QAbstractButton>(driver)) {
                    if (!button->isCheckable() || tried.contains(button))
                        continue;
                    tried << button;
                    if (!isClickedByToggle(driver, button))
                        found << labelOf(button) + " is not clicked"_L1;
                }
                for (QComboBox *box : controlsOnShow<QComboBox>(driver)) {
                    if (box->count() < 2 || tried.contains(box))
                        continue;
                    tried << box;
                    if (!isActivatedByToggle(driver, box))
                        found << labelOf(box) + " is not activated"_L1;
                }
                if (focus)
                    focus->setFocus();
                return found;
            });
        QCOMPARE(faults, 0);
        QCOMPARE_GT(tried.size(), 50);
    }

    void aCellIsClicked()
    {
        WindowDriver driver;
        driver.press(Qt::Key_2, Qt::ControlModifier);
        const EntrantListModel &entrants = driver.model().tournamentSetup().entrants();
        const qsizetype all = entrants.chosen().size();
        for (const qsizetype ticked : {all - 1, all}) {
            doDefaultAction(accessibleCell(driver.find<QAbstractItemView>("entrants"), 2));
            QCOMPARE(entrants.chosen().size(), ticked);
        }

        driver.click("runTournament");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.model().tournament.isUnderWay(), 120'000);
        driver.clickSegment("resultTabs", 2);
        doDefaultAction(accessibleCell(driver.find<QTableView>("crossTable"), 0, 1));
        QVERIFY(driver.find("closeMatch")->isVisible());

        driver.press(Qt::Key_B, Qt::ControlModifier);
        for (const double share : {1.0, 1.0 / 3}) {
            doDefaultAction(accessibleCell(controlsOnShow<QTableView>(driver).at(0), 1, 2));
            QCOMPARE(driver.model().workshop.draft().share(1, 2), share);
        }
    }

    void aRowOfTheHistoryIsClicked()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        for (int match = 0; match < 2; ++match) {
            driver.type(u"1"_s);
            driver.click("newMatchButton");
        }
        driver.press(Qt::Key_3, Qt::ControlModifier);
        auto *matches = driver.find<QTableView>("matches");
        doDefaultAction(accessibleCell(matches, 1));
        QCOMPARE(matches->selectionModel()->selectedRows(), QList{matches->model()->index(1, 0)});
    }

    void textThatIsSetIsAsIfTyped()
    {
        WindowDriver driver;
        const auto enter = [&](const char *field, const QString &text) {
            QAccessible::queryAccessibleInterface(driver.find(field))
                ->setText(QAccessible::Value, text);
        };
        driver.openSetup();
        enter("name1", u"Ana"_s);
        driver.closeSetup();
        QCOMPARE(driver.model().setup.name(Seat::One), u"Ana"_s);
        driver.press(Qt::Key_4, Qt::ControlModifier);
        enter(qPrintable(controlsOnShow<QLineEdit>(driver).at(0)->objectName()), u"Bia"_s);
        QCOMPARE(driver.model().setup.name(Seat::One), u"Bia"_s);
        driver.press(Qt::Key_B, Qt::ControlModifier);
        enter("tableBotName", u"Eco"_s);
        QCOMPARE(driver.model().workshop.name(), u"Eco"_s);
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.openMatchSettings();
        enter("tournamentSeed", u"7"_s);
        QCOMPARE(driver.model().tournamentSetup().plan().seed, 7);
    }
};

REGISTER_TEST(ReaderActionsTest)
#include "reader_actions_test.moc"
