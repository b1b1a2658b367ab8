#include "support/window_driver.h"

#include <QToolTip>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

void sendKey(QEvent::Type type, quint64 time, bool flaggedAsRepeat = false)
{
    QKeyEvent event(type, Qt::Key_1, {}, u"1"_s, flaggedAsRepeat);
    event.setTimestamp(time);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
}

} // namespace

class SoloPlayTest : public WindowTest
{
    Q_OBJECT

private slots:
    void playsAMatchToTheEnd_data() { addLanguageRows(); }
    void playsAMatchToTheEnd()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver("[seat2]\nplayer=rock\n[match]\nlength=best-of\nbestOf=3",
                            {language, {}});
        QCOMPARE(driver.find("paper")->accessibleName(), portuguese ? u"Papel"_s : u"Paper"_s);

        driver.click("paper");
        QTRY_COMPARE(driver.text("headline"),
                     portuguese ? u"Papel cobre pedra"_s : u"Paper covers Rock"_s);
        driver.type(u"1"_s);
        QTRY_COMPARE(driver.text("caption"),
                     portuguese ? u"Rodada empatada"_s : u"The round is a tie"_s);
        QVERIFY(driver.items("finish").isEmpty());

        driver.type(u"3222"_s);
        QTRY_COMPARE(driver.text("verdict"),
                     portuguese ? u"Você venceu a partida!"_s : u"You win the match!"_s);
        QCOMPARE(driver.match().roundCount(), 4);
        QVERIFY(driver.text("lastRound")
                    .endsWith(portuguese ? u"Papel cobre pedra" : u"Paper covers Rock"));
        QVERIFY(!QApplication::activeModalWidget());

        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("roundCounter"), portuguese ? u"Rodada 1"_s : u"Round 1"_s);
        QVERIFY(!driver.find("rematch")->isVisible());
        driver.press(Qt::Key_Space); // The first press only shows where the focus is.
        QCOMPARE(driver.match().roundCount(), 0);
        driver.press(Qt::Key_Space);
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void theFirstLaunchIsPlayable()
    {
        WindowDriver driver({}, {});
        QCOMPARE(driver.match().rules(), MatchRules{});
        QVERIFY(driver.accessibleTree().contains(u"Score: You 0, Reaction Matrix 0"));
        driver.type(u"1"_s);
        driver.click("endMatchButton");
        QTRY_VERIFY(!driver.text("verdict").isEmpty());
        driver.click("rematch");
        QCOMPARE(driver.match().roundCount(), 0);
    }

    void losesNoPressAtFullSpeed()
    {
        WindowDriver driver("[match]\nvariant=spock");
        Rng rng(1);
        std::vector<Move> thrown;
        for (int round = 0; round < 300; ++round) {
            thrown.push_back(rng.pick(allMoves));
            driver.type(QString::number(static_cast<int>(thrown.back()) + 1));
        }
        QCOMPARE(driver.text("roundCounter"), u"Round 300"_s);
        for (std::size_t round = 0; round < thrown.size(); ++round)
            QCOMPARE(driver.match().rounds()[round].moves[Seat::One], thrown[round]);
    }

    void aHeldKeyThrowsOnce()
    {
        WindowDriver driver;
        sendKey(QEvent::KeyPress, 1000);
        for (quint64 time = 1500; time < 2000; time += 30) {
            const bool flagged = time % 60 == 0; // X11 flags only some repeats.
            sendKey(QEvent::KeyRelease, time, flagged);
            sendKey(QEvent::KeyPress, time, flagged);
        }
        sendKey(QEvent::KeyPress, 2000, true);
        sendKey(QEvent::KeyRelease, 2010);
        QCOMPARE(driver.match().roundCount(), 1);

        // Two presses within a millisecond look like a repeat, but come too soon to be one.
        sendKey(QEvent::KeyPress, 2100);
        sendKey(QEvent::KeyRelease, 2101, true);
        sendKey(QEvent::KeyPress, 2101, true);
        QCOMPARE(driver.match().roundCount(), 3);
    }

    void onlyTheVariantsKeysThrow()
    {
        WindowDriver driver;
        driver.type(u"45ay"_s);
        driver.press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(driver.match().roundCount(), 0);
        driver.press(Qt::Key_2, Qt::ShiftModifier);
        driver.press(Qt::Key_2, Qt::KeypadModifier);
        QCOMPARE(driver.match().roundCount(), 2);
        driver.press(Qt::Key_F1);
        driver.type(u"1"_s);
        QCOMPARE(driver.match().roundCount(), 2);
    }

    void changingAThrowNeverChangesTheBotsMove()
    {
        for (const QString &past : {u""_s, u"12"_s, u"1223122131"_s}) {
            std::optional<Move> sealed;
            for (const char *move : {"rock", "paper", "scissors"}) {
                WindowDriver driver("[match]\nwarmUp=2", {Language::English, 42});
                driver.type(past);
                driver.click(move);
                QCOMPARE(driver.match().roundCount(), past.size() + 1);
                const Move reply = driver.match().rounds().back().moves[Seat::Two];
                QCOMPARE(reply, sealed.value_or(reply));
                sealed = reply;
            }
        }
    }

    void nothingGivesTheResultAwayBeforeTheHandsOpen()
    {
        WindowDriver driver("[seat2]\nplayer=rock");
        const auto charts = [&] {
            return QList{driver.find("mindPanel")->grab().toImage(),
                         driver.find("roundStrip")->grab().toImage()};
        };
        const QList<QImage> before = charts();
        // No event loop runs from here to the checks, so the hands cannot have opened.
        sendKey(QEvent::KeyPress, 0);
        QCOMPARE(driver.match().roundCount(), 1);
        QCOMPARE(charts(), before);
        QCOMPARE(driver.text("headline"), QString());
        for (const QQuickItem *hand : driver.items("hand"))
            QCOMPARE(hand->property("openness").toDouble(), 0.0);

        driver.waitForRest();
        QVERIFY(charts() != before);
    }

    void showsTheMindBeforeOrAfterTheThrow()
    {
        WindowDriver driver({}, {Language::English, {}});
        const QWidget *bars = driver.find("forecastBars");
        QCOMPARE(bars->accessibleDescription(), u"Rock 33%, Paper 33%, Scissors 33%"_s);
        driver.type(QString(12, u'3'));
        QVERIFY(driver.text("reason").contains(u"exploring, 12 of 30"));
        QVERIFY(!driver.accessibleTree().contains(u"· assisted"));

        driver.clickSegment("mindChooser", 1);
        QVERIFY(driver.text("reason").contains(u"exploring, 13 of 30"));
        QVERIFY(driver.accessibleTree().contains(u"· assisted"));
        driver.type(QString(40, u'3'));
        QCOMPARE(bars->accessibleDescription(), u"Rock 0%, Paper 0%, Scissors 100%"_s);
    }

    void theChartExplainsAPointOnHover()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.type(QString(40, u'2'));
        const QWidget *chart = driver.find("forecastChart");
        QTest::mouseMove(driver.window().windowHandle(),
                         chart->mapTo(&driver.window(), QPoint(chart->width() - 5, 30)));
        QTRY_VERIFY(QToolTip::text().contains(u"Round\u00a040"));
        QVERIFY(QToolTip::text().contains(u"Paper\u00a0100%"));
        QToolTip::hideText();
    }

    void aStreakEarnsStars()
    {
        WindowDriver driver(
            "[seat2]\nplayer=rock\n[match]\nscoring=streak\n[view]\nreducedMotion=true");
        for (const int stars : {0, 1, 2, 2}) {
            driver.type(u"2"_s);
            QCOMPARE(driver.items("star").size(), stars);
        }
        QVERIFY(driver.accessibleTree().contains(u"Score: You 9, Always Rock −4"));
        driver.type(u"1"_s);
        QCOMPARE(driver.items("star").size(), 0);
    }
};

QTEST_MAIN(SoloPlayTest)
#include "solo_play_test.moc"
