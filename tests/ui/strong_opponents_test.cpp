#include "support/moves.h"
#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QPushButton>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Throws what beats the bot's likeliest move, as a player who looks at its mind first can.
void outwit(WindowDriver &driver)
{
    const Move likeliest = driver.model().match.forecasts().explanation().candidates.front();
    driver.type(QString::number(static_cast<int>(counterTo(Variant::Classic, likeliest)) + 1));
}

} // namespace

class StrongOpponentsTest : public WindowTest
{
    Q_OBJECT

private slots:
    void theMindReaderPutsAHabitIntoWords_data() { addLanguageRows(); }
    void theMindReaderPutsAHabitIntoWords()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver("[view]\nreducedMotion=true", {language, 1});
        driver.chooseBot("mind-reader");
        QVERIFY(!driver.accessibleTree().contains(u'%'));
        driver.type(u"123"_s.repeated(8));
        QCOMPARE(driver.text("reason"), portuguese
                                            ? u"Você segue a ordem: Pedra, Papel, Tesoura."_s
                                            : u"You go round in order: Rock, Paper, Scissors."_s);
        QCOMPARE(driver.text("reasonSupport"),
                 portuguese ? u"Você fez isso nas últimas 20 vezes. Por isso joguei Pedra."_s
                            : u"You did it the last 20 times. So I played Rock."_s);
        QCOMPARE(driver.items("openCard").at(0)->property("move").toInt(),
                 static_cast<int>(Move::Scissors));

        QVERIFY(driver.find("examples")
                    ->accessibleDescription()
                    .startsWith(portuguese ? u"Papel, depois Tesoura" : u"Paper, then Scissors"));
        driver.click("showMore");
        QVERIFY(driver.find("clueList")->isVisible());
        QVERIFY(driver.find("clueList")->accessibleDescription().contains(driver.text("reason")));
        driver.chooseBot("reaction-matrix");
        driver.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!driver.find("clueList")->isVisible());
    }

    void thePanelSaysWhenTheGuardIsOn()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.chooseBot("champion");
        driver.type(u"111"_s);
        driver.click("showMore");
        driver.click("peek");
        for (int round = 0;
             round < 200 && !driver.text("reasonSupport").contains(u"You keep outguessing me"_s);
             ++round)
            outwit(driver);
        QVERIFY(driver.text("reasonSupport").contains(u"You keep outguessing me"_s));
        QCOMPARE_GT(driver.match().roundCount(), 10);
    }

    void aWinOffersTheNextRungUntilTheTop()
    {
        WindowDriver driver(
            "[view]\nreducedMotion=true\nmind=before\n[match]\nlength=rounds\nrounds=40\nwarmUp=0");
        driver.openSetup();
        QVERIFY(driver.find("bot-mind-reader")->accessibleDescription().startsWith(u"Level 2"));
        QVERIFY(driver.find("bot-champion")->accessibleDescription().startsWith(u"For programs"));
        driver.closeSetup();
        for (const QString &offer : {u"Level 2: Mind Reader"_s, QString()}) {
            QVERIFY(!driver.find("nextLevel")->isVisible());
            while (!driver.match().isOver())
                outwit(driver);
            QCOMPARE(driver.match().result(), Outcome::OneWins);
            QCOMPARE(driver.find("nextLevel")->isVisible(), !offer.isEmpty());
            if (offer.isEmpty())
                break;
            QCOMPARE(driver.find<QPushButton>("nextLevel")->text(), offer);
            driver.click("nextLevel");
            QVERIFY(driver.find<QPushButton>("setupChip")->text().startsWith(u"Mind Reader"));
            QCOMPARE(driver.match().roundCount(), 0);
        }
    }

    void aLossOffersNone()
    {
        WindowDriver driver(
            "[view]\nreducedMotion=true\n[match]\nlength=rounds\nrounds=3\n[seat2]\nplayer=rock");
        driver.type(u"333"_s);
        QVERIFY(driver.find("rematch")->isVisible());
        QVERIFY(!driver.find("nextLevel")->isVisible());
    }
};

REGISTER_TEST(StrongOpponentsTest)
#include "strong_opponents_test.moc"
