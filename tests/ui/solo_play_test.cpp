#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/art/skin.h"
#include "ui/widgets/parts.h"

#include <QQuickWidget>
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
        QTRY_COMPARE(driver.text("caption"), portuguese ? u"Empatou"_s : u"It's a tie"_s);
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

    void aSeedOpensOnTheReactionMatrix()
    {
        WindowDriver driver;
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

    /// X11's own way of repeating is tested with a real server, in desktop/real_keyboard.
    void aHeldKeyThrowsOnce()
    {
        WindowDriver driver;
        sendKey(QEvent::KeyPress, 1000);
        for (int repeat = 0; repeat < 20; ++repeat) {
            // Wayland gives each repeat the time of the first press.
            sendKey(QEvent::KeyRelease, 1000, true);
            sendKey(QEvent::KeyPress, 1000, true);
        }
        sendKey(QEvent::KeyRelease, 2010);
        QCOMPARE(driver.match().roundCount(), 1);
        sendKey(QEvent::KeyPress, 2010);
        QCOMPARE(driver.match().roundCount(), 2);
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
        // Whichever move is thrown, and so whatever the result, the window is the same but for the
        // button that was pressed.
        QList<QImage> pictures;
        QStringList readings;
        QSet<Outcome> outcomes;
        for (const char key : {'1', '2', '3'}) {
            WindowDriver driver("[seat2]\nplayer=mind-reader\n[match]\nlength=best-of\nbestOf=15\n["
                                "view]\nshowMore=true");
            driver.type(u"1231231"_s);
            driver.waitForRest();
            const auto charts = [&] {
                return QList{driver.find("mindPanel")->grab().toImage(),
                             driver.find("roundStrip")->grab().toImage()};
            };
            const QList<QImage> before = charts();
            // No event loop runs from here to the checks, so the hands cannot have opened.
            QTest::keyClick(QApplication::focusWidget(), key);
            QCOMPARE(driver.match().roundCount(), 8);
            outcomes << driver.match().rounds().back().outcome;
            QCOMPARE(charts(), before);
            QVERIFY(driver.items("bubble").isEmpty());
            QCOMPARE(driver.items("chant").size(), 1);
            for (const QQuickItem *hand : driver.items("hand"))
                QCOMPARE(hand->property("openness").toDouble(), 0.0);
            pictures << driver.find<QQuickWidget>("arena")->grabFramebuffer();
            readings << driver.accessibleTree().remove(QRegularExpression(u"code \\w+"_s));

            driver.waitForRest();
            QVERIFY(charts() != before);
            QCOMPARE(driver.items("bubble").size(), 1);
        }
        QCOMPARE(outcomes.size(), 3);
        QCOMPARE(pictures, QList<QImage>(3, pictures.front()));
        QCOMPARE(readings, QStringList(3, readings.front()));
    }

    void aDoubleClickThrowsOnce()
    {
        WindowDriver driver;
        driver.doubleClick("paper");
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void pipsCountTheWinsUpToMatchPoint()
    {
        WindowDriver driver("[seat2]\nplayer=rock\n[view]\nreducedMotion=true");
        driver.chooseLength(1);
        QCOMPARE(driver.items("openPip").size(), 6);
        driver.type(u"231"_s);
        QCOMPARE(driver.items("wonPip").size(), 2);
        QVERIFY(driver.items("matchPoint").isEmpty());
        driver.type(u"2"_s);
        QCOMPARE(driver.items("matchPoint").size(), 1);
        QVERIFY(driver.accessibleTree().contains(u"Match point for You"));
        driver.type(u"32"_s);
        QCOMPARE(driver.items("wonPip").size(), 5);
        QVERIFY(driver.items("matchPoint").isEmpty());
    }

    void theEndingFitsTheResult_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<int>("trophies");
        QTest::addColumn<int>("faces");
        QTest::addColumn<int>("fists");
        QTest::newRow("win") << u"2"_s << 1 << 0 << 0;
        QTest::newRow("loss") << u"3"_s << 0 << 1 << 0;
        QTest::newRow("draw") << u"1"_s << 0 << 0 << 2;
    }

    void theEndingFitsTheResult()
    {
        QFETCH(const QString, key);
        WindowDriver driver(
            "[seat2]\nplayer=rock\n[match]\nlength=rounds\nrounds=30\n[view]\nreducedMotion=true");
        driver.type(key.repeated(30));
        QTEST(static_cast<int>(driver.items("trophy").size()), "trophies");
        QTEST(static_cast<int>(driver.items("resultFace").size()), "faces");
        QTEST(static_cast<int>(driver.items("hand").size()), "fists");
        QTRY_VERIFY(driver.text("tell").startsWith(u"Your tell"));
    }

    void aChosenSkinToneIsKeptAndNeverDarkens()
    {
        WindowDriver driver("[seat2]\nplayer=person\n[match]\nvariant=spock\n[view]\nreducedMotion="
                            "true\ntheme=dark");
        driver.openSetup();
        driver.click("skinTone1");
        QWidget *menu = QApplication::activePopupWidget();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(menu, key);
        driver.relaunch();

        // The left hand ends up in the chosen colour, however it lost.
        const QRgb skin = Skin::ofTone(defaultSkinTone + 2).lit.rgb();
        for (const QChar one : u"asdfg"_s) {
            for (const QChar two : u"yuiop"_s) {
                driver.type(QString(one) + two);
                const QImage arena =
                    driver.find("arena")->grab().toImage().convertToFormat(QImage::Format_RGB32);
                const auto *pixels = reinterpret_cast<const QRgb *>(arena.constBits());
                QVERIFY2(std::count(pixels, pixels + arena.sizeInBytes() / 4, skin) > 1500,
                         qPrintable(driver.text("headline")));
            }
        }
    }

    void showsTheMindBeforeOrAfterTheThrow()
    {
        WindowDriver driver("[view]\nreducedMotion=true", {Language::English, {}});
        driver.type(QString(12, u'3'));
        const QWidget *bars = driver.find("forecastBars");
        QCOMPARE(driver.text("mindTitle"), u"What I expected"_s);

        driver.click("showMore");
        driver.click("peek");
        QCOMPARE(driver.text("mindTitle"), u"What I expect"_s);
        QCOMPARE(driver.text("standing"), QString());
        driver.type(QString(40, u'3'));
        QCOMPARE(driver.text("standing"), u"assisted"_s);
        QCOMPARE(bars->accessibleDescription(), u"Rock 0%, Paper 0%, Scissors 100%"_s);
    }

    void theChartExplainsAPointOnHover()
    {
        WindowDriver driver("[view]\nreducedMotion=true\nshowMore=true");
        driver.type(QString(40, u'2'));
        QWidget *chart = driver.find("forecastChart");
        driver.waitForLayout();
        scrollIntoView(chart);
        QTest::mouseMove(driver.window().windowHandle(),
                         chart->mapTo(&driver.window(), QPoint(chart->width() - 5, 10)));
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

REGISTER_TEST(SoloPlayTest)
#include "solo_play_test.moc"
