#include "support/system.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/widgets/parts.h"

#include <QClipboard>
#include <QCryptographicHash>
#include <QPlainTextEdit>
#include <QScrollBar>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class FairnessPanelTest : public WindowTest
{
    Q_OBJECT

    static QString codeOnShow(WindowDriver &driver)
    {
        return driver.find("seal")->accessibleDescription().right(16);
    }

private slots:
    void theCopiedLineMatchesTheCodeShownBefore()
    {
        SKIP_UNLESS_LINUX("It reads Linux's form of the line.");
        WindowDriver driver;
        const QString code = codeOnShow(driver);
        driver.click("seal");
        QVERIFY(!driver.find("openedSeal")->isVisible());
        driver.click("showProof");
        QVERIFY(driver.text("openedSeal").contains(code));
        QVERIFY(!driver.find("copyProof")->isVisible());

        driver.type(u"1"_s);
        QCOMPARE(codeOnShow(driver), code);
        QVERIFY(!driver.find("copyProof")->isVisible());
        driver.waitForRest();
        QCOMPARE_NE(codeOnShow(driver), code);
        QVERIFY(driver.text("openedSeal").contains(code));

        driver.click("copyProof");
        const QByteArray content = QApplication::clipboard()->text().section(u' ', 1, 1).toUtf8();
        QCOMPARE(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(16),
                 code.toUtf8());
        QVERIFY(
            !driver.accessibleTree().contains(driver.model().match.session().sealCode() + u':'));
    }

    void theLineIsNeverBrokenInASmallWindow()
    {
        WindowDriver driver("[seat2]\nplayer=cycle\n[view]\nreducedMotion=true");
        driver.resize(1024, 640);
        driver.click("seal");
        driver.click("showProof");
        for (int round = 0; round < 3; ++round) {
            driver.type(u"1"_s);
            QTest::qWait(20);
            QCOMPARE(driver.find<QPlainTextEdit>("proof")->document()->lineCount(), 1);
        }
    }

    void aThrowLeavesTheFocusRingOnTheSeal()
    {
        WindowDriver driver;
        driver.press(Qt::Key_Backtab);
        driver.type(u"1"_s);
        QVERIFY(showsFocus(driver.find("seal")));
    }

    void oneClickRollsTheDice()
    {
        WindowDriver driver("[seat2]\nplayer=rock\n[view]\nreducedMotion=true");
        driver.type(u"3332"_s);
        driver.click("seal");
        driver.click("rollDice");
        QTRY_VERIFY(driver.text("diceReport").contains("Against dice it won"_L1));
        QVERIFY(driver.text("diceReport")
                    .startsWith("Against you, in 4 rounds, it won 75% and lost 25%."_L1));
        QCOMPARE(driver.match().roundCount(), 4);

        driver.click("newMatchButton");
        QCOMPARE(driver.text("diceReport"), QString());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.find("fairnessPanel")->isVisible());
    }

    void twoPeopleHaveNoSeal()
    {
        WindowDriver driver;
        driver.click("seal");
        driver.clickSegment("mode", 1);
        QVERIFY(!driver.find("seal")->isVisible());
        QVERIFY(driver.find("seriesPanel")->isVisible());
    }
};

REGISTER_TEST(FairnessPanelTest)
#include "fairness_panel_test.moc"
