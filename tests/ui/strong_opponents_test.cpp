#include "support/moves.h"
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
        driver.chooseBot("seat2", "mind-reader");
        QVERIFY(driver.find("reasonList")->isVisible());
        driver.type(u"222222222"_s);
        const QString reasons = driver.find("reasonList")->accessibleDescription();
        QVERIFY2(reasons.contains(portuguese
                                      ? u"Depois de jogar Papel, você jogou Papel: 7 de 7 vezes."_s
                                      : u"After playing Paper, you played Paper: 7 times in 7."_s),
                 qPrintable(reasons));

        driver.chooseBot("seat2", "reaction-matrix");
        driver.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!driver.find("reasonList")->isVisible());
    }

    void thePanelSaysWhenTheGuardIsOn()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.chooseBot("seat2", "champion");
        driver.clickSegment("mindChooser", 1);
        for (int round = 0; round < 200 && !driver.text("reason").contains(u"Guard on"_s); ++round)
            outwit(driver);
        QVERIFY(driver.text("reason").contains(u"Guard on"_s));
        QCOMPARE_GT(driver.match().roundCount(), 40);
    }

    void aWinOffersTheNextRungUntilTheTop()
    {
        WindowDriver driver(
            "[view]\nreducedMotion=true\n[match]\nlength=rounds\nrounds=40\nwarmUp=0");
        QCOMPARE(driver.find<QComboBox>("seat2")->itemData(2, Qt::AccessibleTextRole),
                 u"Mind Reader, Level 2"_s);
        driver.clickSegment("mindChooser", 1);
        for (const QString &offer :
             {u"Level 2: Mind Reader"_s, u"Level 3: Champion"_s, QString()}) {
            QVERIFY(!driver.find("nextLevel")->isVisible());
            while (!driver.match().isOver())
                outwit(driver);
            QCOMPARE(driver.match().result(), Outcome::OneWins);
            QCOMPARE(driver.find("nextLevel")->isVisible(), !offer.isEmpty());
            if (offer.isEmpty())
                break;
            QCOMPARE(driver.find<QPushButton>("nextLevel")->text(), offer);
            driver.click("nextLevel");
            QVERIFY(offer.endsWith(driver.find<QComboBox>("seat2")->currentText()));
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

QTEST_MAIN(StrongOpponentsTest)
#include "strong_opponents_test.moc"
