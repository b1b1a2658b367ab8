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
        QCOMPARE(driver.text("memory"), u"I don't know you yet."_s);
        playAMatch(driver);
        driver.relaunch(unseeded);
        QCOMPARE(driver.text("remark"), u"You again!"_s);
        QCOMPARE(driver.text("memory"), u"I remember 30 of your rounds."_s);

        driver.click("forgetMe");
        QCOMPARE(driver.text("memory"), u"I don't know you yet."_s);
        QCOMPARE(driver.text("remark"), u"Hi! Can you surprise me?"_s);
        QVERIFY(driver.find("seal")->accessibleDescription().endsWith(
            driver.model().match.session().sealCode()));
        driver.relaunch(unseeded);
        QCOMPARE(driver.text("memory"), u"I don't know you yet."_s);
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
        driver.click("rememberMe");
        driver.type(u"1"_s);
        QCOMPARE(driver.text("remarkDetail"), u"Still studying you: 8 to go"_s);

        driver.click("forgetMe");
        driver.type(u"1"_s);
        QCOMPARE(driver.text("remarkDetail"), u"Still studying you: 29 to go"_s);
        QCOMPARE(driver.text("memory"), u"I forget you after each match."_s);
    }

    void aNewNameCanTakeEarlierMatchesAlong()
    {
        WindowDriver driver(againstMindReader, unseeded);
        playAMatch(driver);
        driver.click("rematch");
        driver.click("name1");
        driver.type(u"Ana"_s);
        QCOMPARE(driver.text("handoverNoticeText"),
                 u"Move the match played as “You”, and any stars, to Ana?"_s);
        QCOMPARE(driver.text("memory"), u"I don't know you yet."_s);

        driver.click("acceptHandover");
        QTRY_COMPARE(driver.text("memory"), u"I remember 30 of your rounds."_s);
        driver.type(u"1"_s);
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void whoeverSitsDownNextGetsNoneOfTheLastPlayersRounds()
    {
        WindowDriver driver(QByteArray(againstMindReader) + "\n[seat1]\nname=Ana", unseeded);
        const auto typeName = [&](const QString &name) {
            driver.click("name1");
            driver.press(Qt::Key_A, Qt::ControlModifier);
            driver.type(name);
            driver.press(Qt::Key_Return);
        };
        playAMatch(driver);
        typeName(u"Bob"_s);
        QCOMPARE(driver.text("memory"), u"I don't know you yet."_s);
        driver.type(u"11"_s);

        typeName(u"Ana"_s);
        QVERIFY(driver.find("pendingNotice")->isVisible());
        QCOMPARE(driver.text("memory"), u"I remember 2 of your rounds."_s);
        driver.click("applyPending");
        QCOMPARE(driver.text("memory"), u"I remember 30 of your rounds."_s);
    }

    void forgettingInMidMatchShowsAtOnce()
    {
        WindowDriver driver(againstMindReader, unseeded);
        driver.type(u"123"_s.repeated(10));
        driver.click("forgetMe");
        QCOMPARE(driver.text("remark"), u"Have we met?"_s);
        QCOMPARE(driver.text("mindTitle"), u"My guess is sealed"_s);
        driver.type(u"1"_s);
        QVERIFY(driver.text("reasonSupport").contains(u"I was starting over"));
    }

    void theMindReaderTakesOverFromAWarmUpKnowingItsRounds()
    {
        WindowDriver driver("[view]\nreducedMotion=true", unseeded);
        driver.type(u"123"_s.repeated(4));
        driver.click("skipWait");
        QCOMPARE(driver.text("remarkDetail"), u"I remember 12 rounds of yours"_s);
        QVERIFY(!driver.find("skipWait")->isVisible());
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
        QVERIFY(!driver.find("memoryBar")->isVisible());
    }
};

REGISTER_TEST(RememberingTest)
#include "remembering_test.moc"
