#include "core/bet.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QAccessible>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QQuickWidget>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class BetPlayTest : public WindowTest
{
    Q_OBJECT

    static constexpr auto stillBet = "[match]\nbet=true\n[view]\nreducedMotion=true";
    static inline const StartupOptions unseeded{Language::English, {}};

    static QString chip(WindowDriver &driver)
    {
        return driver.find<QPushButton>("setupChip")->text();
    }

    static void collectText(const QQuickItem *item, QStringList &texts)
    {
        if (!item->isVisible() || item->opacity() == 0)
            return;
        texts << item->property("text").toString();
        for (const QQuickItem *child : item->childItems())
            collectText(child, texts);
    }

    static void clickArena(WindowDriver &driver, const QQuickItem *item)
    {
        const QPoint middle = item->mapToScene(item->boundingRect().center()).toPoint();
        QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, {},
                          driver.find("arena")->mapTo(&driver.window(), middle));
        driver.waitForLayout();
    }

private slots:
    void theFirstScreenIsTheBetAndLittleElse_data() { addLanguageRows(); }

    void theFirstScreenIsTheBetAndLittleElse()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver({}, {language, {}});
        QVERIFY(driver.find("dailyLink")->isVisible());
        driver.waitForLayout();
        QCOMPARE(driver.text("remark"),
                 portuguese ? u"Aposto que adivinho 13 das suas próximas 30 jogadas"_s
                            : u"I bet I can guess 13 of your next 30 throws"_s);
        QCOMPARE(driver.items("sealedCard").size(), 1);

        QStringList texts;
        qsizetype controls = 1; // The card.
        for (const QAction *menu : driver.window().findChild<QMenuBar *>()->actions()) {
            ++controls;
            texts << menu->text();
        }
        for (const QWidget *widget : driver.window().findChildren<QWidget *>()) {
            if (!widget->isVisible())
                continue;
            QVERIFY(!widget->inherits("jokenpo::Chart"));
            controls += widget->inherits("QAbstractButton") || widget->focusPolicy() != Qt::NoFocus;
            texts << widget->property("text").toString();
        }
        collectText(driver.find<QQuickWidget>("arena")->rootObject(), texts);
        constexpr int keyCaps = 3;
        QCOMPARE_LE(controls, 21);
        QCOMPARE_LE(texts.join(u' ').simplified().split(u' ').size() + keyCaps, 70);

        driver.type(u"1"_s);
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void aSavedSetupWaitsInTheChipAndLaterLaunchesOpenOnWhatWasPlayed()
    {
        WindowDriver driver("[match]\nbet=\nlength=best-of\nbestOf=7\n[seat1]\nname=Ana\n[seat2]\n"
                            "player=person\nname=Bia",
                            unseeded);
        QCOMPARE(chip(driver), u"Mind Reader · The bet"_s);
        driver.click("variant");
        driver.relaunch(unseeded);
        QCOMPARE(driver.text("remark"), u"I bet I can guess 9 of your next 30 throws"_s);

        driver.clickInSetup("savedSetup");
        QCOMPARE(chip(driver), u"Ana vs Bia · Best of 7"_s);
        driver.relaunch(unseeded);
        QCOMPARE(chip(driver), u"Ana vs Bia · Best of 7"_s);
    }

    void theReactionMatrixAndTwoPlayersAreTwoClicksAway()
    {
        WindowDriver driver({}, unseeded);
        driver.clickSegment("mode", 1);
        QCOMPARE(chip(driver), u"Player 1 vs Player 2 · Free play"_s);
        driver.clickSegment("mode", 0);
        QCOMPARE(chip(driver), u"Mind Reader · The bet"_s);

        driver.click("setupChip");
        driver.click("bot-reaction-matrix");
        driver.window().activateWindow();
        driver.type(u"1"_s);
        QVERIFY(driver.accessibleTree().contains(u"Reaction Matrix · Free play"));
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void theCardAndTheTrackFollowTheSeal_data()
    {
        QTest::addColumn<QByteArray>("variant");
        QTest::newRow("classic") << "classic"_ba;
        QTest::newRow("spock") << "spock"_ba;
    }

    void theCardAndTheTrackFollowTheSeal()
    {
        QFETCH(const QByteArray, variant);
        WindowDriver driver(stillBet + "\n[match]\nvariant="_ba + variant);
        int guessed = 0;
        int run = 0;
        for (int throws = 1; const QChar key : u"12312312213132112312312312312"_s) {
            driver.type(key);
            const Move guess = must(must(driver.model().match.session().openedSeal()).guess());
            const bool isRight = guess == driver.match().rounds().back().moves[Seat::One];
            guessed += isRight ? 1 : 0;
            run = isRight ? run + 1 : 0;
            QCOMPARE(driver.items("openCard").at(0)->property("move").toInt(),
                     static_cast<int>(guess));
            QCOMPARE(driver.items("openCard").at(0)->property("run").toInt(), run);
            QCOMPARE(driver.items("sealedCard").size(), 1);
            QCOMPARE(driver.items("guessedCell").size(), guessed);
            QCOMPARE(driver.find("arena")->accessibleName(),
                     u"Guessed %1 of %2"_s.arg(guessed).arg(throws++));
            QVERIFY(driver.find("arena")->accessibleDescription().contains(isRight ? u": right"
                                                                                   : u": wrong"));
        }
        QCOMPARE_GT(guessed, 8);
    }

    void nothingGivesTheGuessAwayBeforeTheHandsOpen()
    {
        // The seed picks the first guess. The window must be the same for every guess and throw.
        QList<QImage> pictures;
        QStringList readings;
        QSet<Move> guesses;
        for (Seed seed = 1; seed <= 5; ++seed) {
            WindowDriver driver("[match]\nbet=true", {Language::English, seed});
            QVERIFY(driver.find("dailyLink")->isVisible());
            const QImage before = driver.screenshot();
            int sounds = 0;
            connect(&driver.model().sounds, &SoundCues::due, this,
                    [&](Sound sound) { sounds += sound == Sound::Throw ? 0 : 1; });
            // No event loop runs from here to the checks, so the hands cannot have opened.
            QTest::keyClick(QApplication::focusWidget(), static_cast<char>('1' + seed % 3));
            guesses << must(must(driver.model().match.session().openedSeal()).guess());
            auto *arena = driver.find<QQuickWidget>("arena");
            arena->rootObject()->update();
            pictures << before << arena->grabFramebuffer();
            readings << driver.accessibleTree().remove(QRegularExpression(u"code \\w+"_s));
            QCOMPARE(sounds, 0);
            QVERIFY(driver.items("openCard").isEmpty());
            disconnect(&driver.model().sounds, nullptr, this, nullptr);
        }
        QCOMPARE_GT(guesses.size(), 1);
        QCOMPARE(pictures, (QList{pictures[0], pictures[1]} + pictures.first(8)));
        QCOMPARE(readings, QStringList(5, readings.front()));
    }

    void theEndingShowsTheTellAndLeadsOn()
    {
        WindowDriver driver(stillBet, unseeded);
        driver.type(u"123"_s.repeated(10));
        const int guessed = BetScore::of(driver.match(), Seat::One).guessed;
        QCOMPARE(driver.text("verdict"), u"I win the bet!"_s);
        QCOMPARE(driver.text("betResult"), u"I guessed %1 of 30"_s.arg(guessed));
        QCOMPARE(driver.text("giveawayTitle"), u"What gave you away"_s);
        QVERIFY(driver.text("tellClaim").contains(u"Rock, Paper, Scissors"));
        QCOMPARE(driver.find("examples")->accessibleDescription().count(u"Throws"_s), 3);

        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("standing"),
                 u"Your best is %1 · This sitting: you 0, me 1"_s.arg(guessed));
        driver.type(u"123"_s.repeated(10));
        driver.click("watchMatrix");
        QCOMPARE(chip(driver), u"Reaction Matrix · Free play"_s);
        QVERIFY(driver.find("reactionMatrix")->isVisible());
        QVERIFY(driver.find("forecastBars")->isVisible());

        driver.clickInSetup("theBet");
        driver.type(u"123"_s.repeated(10));
        driver.click("nextChallenge");
        QCOMPARE(driver.model().challenges().match().challenge().id, ChallengeId::Favourite);
        driver.type(u"1"_s);
        QCOMPARE(driver.model().challenges().match().session().match().roundCount(), 1);
    }

    void clicksAndKeysOnTheirWayDoNotDismissTheEnding()
    {
        WindowDriver driver(stillBet);
        QTest::keyClicks(QApplication::focusWidget(), u"123"_s.repeated(10));
        driver.window().layout()->activate();
        QWidget *again = driver.find("rematch");
        QVERIFY(again->hasFocus());
        // No event loop runs, so no time passes for the window.
        QTest::keyClick(again, Qt::Key_Return);
        QTest::keyClick(again, Qt::Key_Space);
        QTest::keyClick(again, Qt::Key_1);
        QTest::mouseClick(again, Qt::LeftButton);
        QCOMPARE(driver.match().roundCount(), betRounds);
        driver.click("rematch");
        QCOMPARE(driver.match().roundCount(), 0);
    }

    void theCardOpensTheProofAndTheHandThrows()
    {
        WindowDriver driver(stillBet);
        driver.waitForLayout();
        clickArena(driver, driver.items("hand").at(0));
        QCOMPARE(driver.match().rounds().at(0).moves[Seat::One], Move::Rock);
        driver.type(u"2"_s);
        driver.waitForLayout();
        clickArena(driver, driver.items("hand").at(0));
        QCOMPARE(driver.match().rounds().at(2).moves[Seat::One], Move::Paper);
        clickArena(driver, driver.items("hand").at(1));
        QCOMPARE(driver.match().roundCount(), 3);

        clickArena(driver, driver.items("sealedCard").at(0));
        driver.click("showProof");
        QVERIFY(driver.text("openedSeal").contains(u"Round 3 held the move"));
    }

    void theMovesStayInPlaceWhenThePanelArrives()
    {
        WindowDriver driver(stillBet);
        const auto place = [&] {
            driver.waitForLayout();
            const QWidget *button = driver.find("scissors");
            return QRect(button->mapToGlobal(QPoint()), button->size());
        };
        const QRect before = place();
        driver.type(u"1231"_s);
        QVERIFY(driver.find("mindPanel")->isVisible());
        QCOMPARE(place(), before);
    }

    void showMeMoreStaysOpen()
    {
        WindowDriver driver(stillBet);
        driver.type(u"1231"_s);
        driver.click("showMore");
        driver.relaunch({Language::English, 1});
        driver.type(u"1231"_s);
        QVERIFY(driver.find("forecastChart")->isVisible());
        QVERIFY(!driver.find("peek")->isVisible());
    }

    void aReplayShowsTheSameCount()
    {
        WindowDriver driver(stillBet, unseeded);
        driver.type(u"1231221313"_s.repeated(3));
        const qsizetype count = driver.items("guessedCell").size();
        QCOMPARE(driver.text("betResult"), u"I guessed %1 of 30"_s.arg(count));
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.click("replay");
        QCOMPARE_LE(driver.items("guessedCell").size(), 1); // A replay opens on its first round.
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.items("guessedCell").size(), count);
    }

    void theDailyLineOpensTheMystery()
    {
        WindowDriver driver({}, unseeded);
        QVERIFY(driver.find("dailyLink")->isVisible());
        QVERIFY(driver.find<QPushButton>("dailyLink")->text().startsWith(u"Today's mystery"));
        driver.click("dailyLink");
        QCOMPARE(driver.model().challenges().match().challenge().id, ChallengeId::Daily);
    }

    void matchesAgainstABotAreTallied()
    {
        WindowDriver driver(
            "[seat2]\nplayer=rock\n[match]\nlength=rounds\nrounds=1\n[view]\nreducedMotion=true",
            unseeded);
        for (const QChar key : u"232"_s) {
            driver.type(key);
            driver.click("rematch");
        }
        QCOMPARE(driver.text("standing"), u"Matches: 2–1"_s);
        QVERIFY(driver.items("sealedCard").isEmpty());
    }

    void aSeatedBotsLogCanBeRead()
    {
        const Sandbox folder;
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.chooseOwnBot();
        driver.pickFile(folder.write(
            u"talker.py"_s, "import sys\n"
                            "for line in sys.stdin:\n"
                            "    if line.startswith('rps'):\n"
                            "        print('ready Talker', flush=True)\n"
                            "    if line.strip() == 'move':\n"
                            "        print('<b>thinking</b>', file=sys.stderr, flush=True)\n"
                            "        print('rock', flush=True)\n"));
        driver.trustBotsIfNeeded();
        driver.type(u"22"_s);
        QTRY_COMPARE_WITH_TIMEOUT(driver.match().roundCount(), 2, 30'000);
        driver.click("botLogLink");
        QTRY_VERIFY(
            driver.find<QPlainTextEdit>("botLog")->toPlainText().contains(u"<b>thinking</b>"));
    }
};

REGISTER_TEST(BetPlayTest)
#include "bet_play_test.moc"
