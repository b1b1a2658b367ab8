#include "support/forbidden_sandbox.h"
#include "support/processes.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/window_driver.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// When the window runs a program, and with whose rights.
class OwnBotTest : public WindowTest
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_files;
    QString m_bot;

    /// The bot tries to write a file outside the sandbox whenever it starts.
    void writeBot(const QByteArray &more = {})
    {
        m_bot = m_files->write(u"bot.py"_s,
                               mockPython("try: open('" + m_files->path(u"escaped"_s).toUtf8()
                                          + "', 'w')\nexcept OSError: pass\n" + more));
    }

    [[nodiscard]] bool hasEscaped() const { return QFile::remove(m_files->path(u"escaped"_s)); }

    void seatBot(WindowDriver &driver) const
    {
        driver.chooseOwnBot();
        driver.pickFile(m_bot);
    }

    void addToWorkshop(WindowDriver &driver) const
    {
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.click("chooseOpponentFile");
        driver.pickFile(m_bot);
    }

    static bool playsARound(WindowDriver &driver)
    {
        const int before = driver.match().roundCount();
        driver.click("rock");
        return QTest::qWaitFor([&] { return driver.match().roundCount() > before; }, 60'000);
    }

    static constexpr const char *still = "[view]\nreducedMotion=true";

private slots:
    void init()
    {
        WindowTest::init();
        markChildProcesses();
        m_files = std::make_unique<Sandbox>();
        writeBot();
    }

    void itIsIsolatedInASeatAgainstDiceAndInTheWorkshop()
    {
        SKIP_WITHOUT_SANDBOX();
        WindowDriver driver(still);
        seatBot(driver);
        QVERIFY(playsARound(driver));
        driver.click("seal");
        driver.click("rollDice");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("diceReport").contains(u'±'), 60'000);
        addToWorkshop(driver);
        QVERIFY(driver.text("trialMeaning").contains(u"bot.py"));
        QVERIFY(driver.model().workshop.bench().trial());
        QCOMPARE(driver.question(), QString());
        QVERIFY(!hasEscaped());
    }

    void launchingRunsNoProgram_data()
    {
        QTest::addColumn<QByteArray>("otherSeat");
        QTest::addColumn<QByteArray>("firstClick");
        QTest::newRow("against a person") << "person"_ba << "rock"_ba;
        QTest::newRow("against a bot") << "cycle"_ba << "step"_ba;
    }

    void launchingRunsNoProgram()
    {
        QFETCH(const QByteArray, otherSeat);
        QFETCH(const QByteArray, firstClick);
        WindowDriver driver("[seat1]\nplayer=" + otherSeat
                            + "\n[seat2]\nplayer=program\nprogram=" + m_bot.toUtf8());
        waitForTasks();
        QVERIFY(driver.model().match.session().awaitsPrograms());
        QCOMPARE(driver.question(), QString());

        driver.click(firstClick.constData());
        driver.trustBotsIfNeeded();
        QTRY_COMPARE_WITH_TIMEOUT(driver.match().roundCount(), 1, 60'000);
    }

    void withNoSandboxItAsksFirstAndAgainIfTheFileChanges()
    {
        const ForbiddenSandbox forbidden;
        WindowDriver driver(still);
        seatBot(driver);
        QVERIFY(driver.question().contains(u"cannot be isolated"));
        QVERIFY(driver.question().contains(u"trust bot.py?"));
        driver.answer(false);
        driver.click("paper");
        driver.answer(false);
        QVERIFY(driver.model().match.session().awaitsPrograms());
        QVERIFY(!hasEscaped());

        driver.click("scissors");
        driver.answer(true);
        QTRY_COMPARE_WITH_TIMEOUT(driver.match().roundCount(), 1, 60'000);
        QCOMPARE(driver.match().rounds().front().moves[Seat::One], Move::Scissors);
        driver.click("newMatchButton");
        QCOMPARE(driver.question(), QString());
        QVERIFY(playsARound(driver) && hasEscaped());

        writeBot("# changed");
        driver.click("seal");
        for (const char *button : {"rollDice", "newMatchButton"}) {
            driver.click(button);
            driver.answer(false);
        }
        QVERIFY(!hasEscaped());
    }

    void withNoSandboxTheWorkshopAsksOnce()
    {
        const ForbiddenSandbox forbidden;
        WindowDriver driver(still);
        addToWorkshop(driver);
        driver.answer(false);
        driver.click("rollTrialAgain");
        QCOMPARE(driver.question(), QString());
        QVERIFY(!hasEscaped());

        driver.click("loadedOpponent");
        driver.answer(true);
        driver.click("rollTrialAgain");
        QCOMPARE(driver.question(), QString());
        QVERIFY(hasEscaped());
    }

    void aBotThatNeedsAFileSaysSoAndMayRunWithoutIsolation_data()
    {
        QTest::addColumn<bool>("isInWorkshop");
        QTest::newRow("in a seat") << false;
        QTest::newRow("in the workshop") << true;
    }

    void aBotThatNeedsAFileSaysSoAndMayRunWithoutIsolation()
    {
        SKIP_WITHOUT_SANDBOX();
        QFETCH(const bool, isInWorkshop);
        m_files->write(u"data.txt"_s, "paper");
        writeBot("open('data.txt')");
        WindowDriver driver(still);
        if (isInWorkshop)
            addToWorkshop(driver);
        else
            seatBot(driver);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("isolationNoticeText").contains(u"reach a file"),
                                 60'000);
        QVERIFY(!hasEscaped());

        driver.click("runWithoutIsolation");
        driver.answer(true);
        waitForTasks();
        QVERIFY(isInWorkshop ? bool(driver.model().workshop.bench().trial()) : playsARound(driver));
        QCOMPARE(driver.text("isolationNoticeText"), QString());
        QVERIFY(hasEscaped());
    }

    void theComputersTroubleIsNoForfeit()
    {
        SKIP_WITHOUT_SANDBOX();
        WindowDriver driver(still);
        seatBot(driver);
        QVERIFY(playsARound(driver));
        {
            const ForbiddenSandbox forbidden;
            driver.click("newMatchButton");
            QTRY_VERIFY_WITH_TIMEOUT(driver.text("historyNewsText").contains(u"no fault"), 60'000);
            QVERIFY(!driver.match().isOver());
        }
        QVERIFY(playsARound(driver));
    }
};

REGISTER_TEST(OwnBotTest)
#include "own_bot_test.moc"
