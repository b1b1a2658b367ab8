#include "support/test_registry.h"
#include "support/window_driver.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class RememberingTest : public WindowTest
{
    Q_OBJECT

    static constexpr auto againstMindReader =
        "[seat2]\nplayer=mind-reader\n[view]\nreducedMotion=true";
    static inline const StartupOptions unseeded{Language::English, {}};

    static void playAMatch(WindowDriver &driver)
    {
        driver.type(u"123"_s.repeated(10));
        driver.click("endMatchButton");
    }

private slots:
    void theMindReaderKnowsAPlayerAgainUntilToldToForget()
    {
        WindowDriver driver(againstMindReader, unseeded);
        QCOMPARE(driver.textInSetup("memory"), u"I don't know you yet."_s);
        playAMatch(driver);
        driver.relaunch(unseeded);
        QCOMPARE(driver.text("remark"), u"You again!"_s);
        QCOMPARE(driver.textInSetup("memory"), u"I remember 30 of your rounds."_s);

        driver.clickInSetup("forgetMe");
        QCOMPARE(driver.textInSetup("memory"), u"I don't know you yet."_s);
        QCOMPARE(driver.text("remark"), u"Hi! Can you surprise me?"_s);
        QVERIFY(driver.find("seal")->accessibleDescription().endsWith(
            driver.model().match.session().sealCode()));
        driver.relaunch(unseeded);
        QCOMPARE(driver.textInSetup("memory"), u"I don't know you yet."_s);
        QCOMPARE(driver.model().writer.store().summaries().size(), 1);
    }

    void theReactionMatrixRemembersOnlyThoseWhoAsk()
    {
        WindowDriver driver("[view]\nreducedMotion=true", unseeded);
        driver.type(QString(20, u'1'));
        driver.click("endMatchButton");
        driver.click("rematch");
        driver.type(u"1"_s);
        QCOMPARE(driver.text("remarkDetail"), u"Still studying you: 29 to go"_s);
        driver.clickInSetup("rememberMe");
        driver.type(u"1"_s);
        QCOMPARE(driver.text("remarkDetail"), u"Still studying you: 8 to go"_s);

        driver.clickInSetup("forgetMe");
        driver.type(u"1"_s);
        QCOMPARE(driver.text("remarkDetail"), u"Still studying you: 29 to go"_s);
        QCOMPARE(driver.textInSetup("memory"), u"I forget you after each match."_s);
    }

    void aNewNameCanTakeEarlierMatchesAlong()
    {
        WindowDriver driver(againstMindReader, unseeded);
        playAMatch(driver);
        driver.click("rematch");
        driver.typeName(u"Ana"_s);
        QCOMPARE(driver.text("handoverNoticeText"),
                 u"Move the match played as “You”, and any stars, to Ana?"_s);
        QCOMPARE(driver.textInSetup("memory"), u"I don't know you yet."_s);

        driver.click("acceptHandover");
        QTRY_COMPARE(driver.textInSetup("memory"), u"I remember 30 of your rounds."_s);
        driver.type(u"1"_s);
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void whoeverSitsDownNextGetsNoneOfTheLastPlayersRounds()
    {
        WindowDriver driver(QByteArray(againstMindReader) + "\n[seat1]\nname=Ana", unseeded);
        playAMatch(driver);
        driver.typeName(u"Bob"_s);
        QCOMPARE(driver.textInSetup("memory"), u"I don't know you yet."_s);
        driver.type(u"11"_s);
        driver.typeName(u"Ana"_s);
        QVERIFY(driver.find("pendingNotice")->isVisible());
        QCOMPARE(driver.textInSetup("memory"), u"I remember 2 of your rounds."_s);
        driver.click("applyPending");
        QCOMPARE(driver.textInSetup("memory"), u"I remember 30 of your rounds."_s);
    }

    void forgettingInMidMatchShowsAtOnce()
    {
        WindowDriver driver(againstMindReader, unseeded);
        driver.type(u"123"_s.repeated(10));
        driver.clickInSetup("forgetMe");
        QCOMPARE(driver.text("remark"), u"Have we met?"_s);
        QVERIFY(!driver.find("mindPanel")->isVisible());
        QVERIFY(driver.items("openCard").isEmpty());
        driver.type(u"1"_s);
        QVERIFY(driver.text("reasonSupport").contains(u"I was starting over"));
    }

    void theMindReaderTakesOverFromAWarmUpKnowingItsRounds()
    {
        WindowDriver driver("[view]\nreducedMotion=true", unseeded);
        driver.type(u"123"_s.repeated(4));
        driver.chooseBot("mind-reader");
        QCOMPARE(driver.text("remarkDetail"), u"I remember 12 rounds of yours"_s);
    }

    void reviewStopsAtReadsAndLeadsBack()
    {
        WindowDriver driver(againstMindReader, unseeded);
        playAMatch(driver);
        driver.click("review");
        QTRY_VERIFY(driver.text("remarkDetail").endsWith(u"sure"));
        QVERIFY(driver.text("caption").startsWith(u"Mind Reader wins"));
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find("rematch")->hasFocus());
    }

    void aChosenSeedHasNoMemory()
    {
        WindowDriver driver(againstMindReader);
        driver.openSetup();
        QVERIFY(!driver.find("memoryBar")->isVisible());
    }
};

REGISTER_TEST(RememberingTest)
#include "remembering_test.moc"
