#include "support/test_registry.h"
#include "support/window_driver.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class WatchTest : public WindowTest
{
    Q_OBJECT

private slots:
    void stepsPausesAndSpeedsUp_data() { addLanguageRows(); }
    void stepsPausesAndSpeedsUp()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver("[match]\nlength=rounds\nrounds=3000", {language, 1});
        driver.chooseBot("rock", Seat::One);
        QVERIFY(!driver.find("rock")->isVisible());
        driver.type(u"1"_s);
        QCOMPARE(driver.match().roundCount(), 0);

        driver.click("step");
        QCOMPARE(driver.match().roundCount(), 1);
        driver.click("run");
        QTRY_VERIFY(driver.match().roundCount() >= 3);
        driver.click("run");
        QVERIFY(!driver.model().match.autoplay().isRunning());

        driver.click("speed");
        QCOMPARE(driver.model().match.autoplay().roundsPerSecond(), 20);
        driver.find("speed")->setFocus();
        driver.press(Qt::Key_End);
        driver.click("run");
        QTRY_COMPARE(driver.text("verdict"), portuguese ? u"Matriz de Reações venceu a partida!"_s
                                                        : u"Reaction Matrix wins the match!"_s);
        QCOMPARE(driver.text("roundCounter"),
                 portuguese ? u"Rodada 3.000 de 3.000"_s : u"Round 3,000 of 3,000"_s);

        driver.click("rematch");
        QVERIFY(driver.match().roundCount() > 0);
    }

    void showsEitherBotsMind()
    {
        WindowDriver driver("[seat1]\nplayer=beat-last\n[view]\nreducedMotion=true");
        for (int round = 0; round < 3; ++round)
            driver.click("step");
        QVERIFY(driver.find("reactionMatrix")->isVisible());
        QVERIFY(driver.text("remarkDetail").startsWith(u"Still studying"));
        driver.clickSegment("mindChooser", 0);
        QVERIFY(driver.text("reason").startsWith(u"I always expect your last move"));
        QVERIFY(!driver.text("remarkDetail").startsWith(u"Still studying"));
    }

    void twoBotsThatAlwaysTieEndInADraw()
    {
        WindowDriver driver("[seat1]\nplayer=rock\n[seat2]\nplayer=rock\n[match]\nlength=best-of");
        driver.model().match.session().playBotRounds(2 * maxRounds);
        QTRY_COMPARE(driver.text("verdict"), u"It's a draw!"_s);
        QCOMPARE(driver.text("roundCounter"), u"Round 100,000"_s);
    }
};

REGISTER_TEST(WatchTest)
#include "watch_test.moc"
