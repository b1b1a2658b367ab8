#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QPushButton>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto twoPeople = "[seat1]\nname=Ana\n[seat2]\nplayer=person\nname=Bia\n"
                           "[match]\nvariant=spock\nlength=best-of\nbestOf=3\n";

enum class Input : std::uint8_t { FirstKeys, SecondKeys, Mouse, TabAndSpace };

void lock(WindowDriver &driver, Input input, Move move)
{
    const auto index = static_cast<int>(move);
    switch (input) {
    case Input::FirstKeys:
        driver.type(u"asdfg"_s[index]);
        break;
    case Input::SecondKeys:
        driver.type(u"yuiop"_s[index]);
        break;
    case Input::Mouse:
        driver.click(moveId(move));
        break;
    case Input::TabAndSpace:
        driver.press(Qt::Key_Space);
        for (int step = 0; step < index; ++step)
            driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Space);
        break;
    }
}

} // namespace

class TwoPeopleTest : public WindowTest
{
    Q_OBJECT

private slots:
    void playByKeysAndByMouse_data() { addLanguageRows(); }
    void playByKeysAndByMouse()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver(twoPeople, {language, {}});

        driver.type(u"p"_s);
        QCOMPARE(driver.text("headline"),
                 portuguese ? u"Falta escolher: Ana"_s : u"Waiting for Ana"_s);
        driver.type(u"yf"_s); // A locked move cannot be changed.
        QTRY_COMPARE(driver.text("headline"),
                     portuguese ? u"Lagarto envenena Spock"_s : u"Lizard poisons Spock"_s);

        driver.click("scissors");
        QVERIFY(!driver.find("scissors")->isVisible());
        driver.click("pass");
        QCOMPARE(driver.text("turn"),
                 portuguese ? u"Com o mouse: Bia escolhe e Ana olha para o outro lado."_s
                            : u"With the mouse: Bia chooses, and Ana looks away."_s);
        driver.click("paper");
        QCOMPARE(driver.match().roundCount(), 1);
        QCOMPARE(driver.find<QPushButton>("pass")->text(), portuguese ? u"Revelar"_s : u"Reveal"_s);
        driver.click("pass");
        QTRY_COMPARE(driver.text("verdict"),
                     portuguese ? u"Ana venceu a partida!"_s : u"Ana wins the match!"_s);

        driver.click("whoIsEasier");
        driver.clickSegment("mindChooser", 1);
        QCOMPARE(driver.model().match.forecasts().subject(), Seat::Two);
    }

    void theWindowIsTheSameWhicheverMoveWasLocked_data()
    {
        QTest::addColumn<Input>("input");
        QTest::newRow("player one's keys") << Input::FirstKeys;
        QTest::newRow("player two's keys") << Input::SecondKeys;
        QTest::newRow("mouse") << Input::Mouse;
        QTest::newRow("tab and space") << Input::TabAndSpace;
    }

    void theWindowIsTheSameWhicheverMoveWasLocked()
    {
        QFETCH(const Input, input);
        QList<QImage> pictures;
        QStringList readings;
        for (const Move move : allMoves) {
            WindowDriver driver(twoPeople);
            driver.type(u"au"_s);
            driver.waitForRest();
            lock(driver, input, move);
            QCOMPARE(driver.match().roundCount(), 1);
            QVERIFY(driver.text("headline").startsWith(u"Waiting for"));
            pictures << driver.screenshot();
            readings << driver.accessibleTree();
            if (driver.find("pass")->isVisible()) {
                driver.press(Qt::Key_Space);
                QVERIFY(driver.find("rock")->hasFocus());
            }
            pictures << driver.screenshot();
            readings << driver.accessibleTree();
        }
        for (qsizetype index = 2; index < pictures.size(); ++index) {
            QCOMPARE(pictures[index], pictures[index % 2]);
            QCOMPARE(readings[index], readings[index % 2]);
        }
    }

    void theWindowIsTheSameUntilTheReveal()
    {
        QList<QImage> pictures;
        QStringList readings;
        for (const Move move : allMoves) {
            WindowDriver driver(twoPeople);
            driver.type(u"a"_s);
            lock(driver, Input::Mouse, move);
            QCOMPARE(driver.text("headline"), u"Both ready!"_s);
            pictures << driver.screenshot();
            readings << driver.accessibleTree();
        }
        QCOMPARE(pictures, QList<QImage>(allMoves.size(), pictures.front()));
        QCOMPARE(readings, QStringList(allMoves.size(), readings.front()));
    }

    void aDoubleClickIsOneStep()
    {
        // Scissors is in the middle, where the button for the next step appears.
        WindowDriver driver(twoPeople);
        const PlaySession &session = driver.model().match.session();
        driver.doubleClick("scissors");
        QVERIFY(driver.find("pass")->isVisible());
        driver.doubleClick("pass");
        QCOMPARE(session.nextToChoose(), Seat::Two);
        driver.doubleClick("scissors");
        QVERIFY(session.awaitsReveal());
        driver.doubleClick("pass");
        QCOMPARE(driver.match().roundCount(), 1);
        QCOMPARE(session.nextToChoose(), Seat::One);
    }

    void theTallyRunsAcrossRematchesOfTheSamePeople()
    {
        WindowDriver driver(QByteArray(twoPeople) + "[view]\nreducedMotion=true");
        for (const QString &keys : {u"sysy"_s, u"ausyau"_s, u"sysy"_s}) {
            driver.type(keys);
            driver.click("rematch");
        }
        QCOMPARE(driver.text("seriesTally"), u"2–1"_s);
        QCOMPARE(driver.text("seriesScores"), u"Latest scores: 2–0 · 1–2 · 2–0"_s);

        driver.typeName(u"Bianca"_s, Seat::Two);
        QCOMPARE(driver.text("seriesTally"), QString());
    }

    void saysWhoIsEasierToReadOnceARoundIsOver()
    {
        WindowDriver driver(
            "[seat1]\nname=Ana\n[seat2]\nplayer=person\n[view]\nreducedMotion=true");
        QVERIFY(!driver.find("whoIsEasier")->isVisible());
        Rng rng(1);
        for (int round = 0; round < 30; ++round)
            driver.type(u"a"_s + u"yui"_s[static_cast<int>(rng.below(3))]);
        driver.click("whoIsEasier");
        QVERIFY(driver.text("comparison").startsWith(u"So far Ana is easier to read"));
        driver.click("toSeries");
        QVERIFY(driver.find("seriesPanel")->isVisible());
    }

    void everyVerbHasItsOwnAct()
    {
        WindowDriver driver("[seat2]\nplayer=person\n[match]\nvariant=spock\n");
        QSet<QString> acts;
        for (const Move one : allMoves) {
            for (const Move two : allMoves) {
                lock(driver, Input::FirstKeys, one);
                lock(driver, Input::SecondKeys, two);
                QQuickItem *duel = driver.items("duel").at(0);
                QTRY_VERIFY(duel->property("act").value<QObject *>());
                acts << QString::fromLatin1(
                    duel->property("act").value<QObject *>()->metaObject()->className());
                for (int step = 0; step <= 10; ++step)
                    duel->setProperty("actClock", step / 10.0);
            }
        }
        QCOMPARE(acts.size(), 10 + 1);
    }
};

REGISTER_TEST(TwoPeopleTest)
#include "two_people_test.moc"
