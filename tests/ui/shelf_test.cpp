#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QListView>
#include <QPushButton>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Opens the workshop, and makes a bot that answers Rock with Rock.
void buildStone(WindowDriver &driver)
{
    driver.press(Qt::Key_B, Qt::ControlModifier);
    driver.press(Qt::Key_Space);
    driver.click("tableBotName");
    driver.type(u"Stone"_s);
}

QStringList namesOnShelf(WindowDriver &driver)
{
    QStringList names;
    for (const PlayerRef &bot : driver.model().workshop.shelf().bots())
        names << bot.dataName();
    return names;
}

} // namespace

class ShelfTest : public WindowTest
{
    Q_OBJECT

private slots:
    void aBuiltBotEntersATournamentWithNoDialogReadyToStart()
    {
        WindowDriver driver;
        buildStone(driver);
        driver.click("workshopVariant");
        driver.click("enterTableBot");
        QTRY_VERIFY(driver.find("entrants")->isVisible());
        QCOMPARE(driver.find<QListView>("entrants")->model()->index(0, 0).data().toString(),
                 u"Stone"_s);
        QTRY_VERIFY(driver.find("runTournament")->isEnabled());
        const Plan plan = driver.model().tournamentSetup().plan();
        QCOMPARE(plan.entrants.size(), 1 + builtInBots().size());
        QVERIFY(!plan.entrants.front().knownFault(plan.rules.variant));
    }

    void theShelfKeepsBotsAndNeverReplacesOne()
    {
        WindowDriver driver;
        buildStone(driver);
        driver.click("saveTableBot");
        const BotTable first = driver.model().workshop.draft().table();
        driver.chooseFromMenu("newTableBot", "shelf");
        driver.click("tableBotName");
        driver.type(u"Stone"_s);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(namesOnShelf(driver).size(), 2);

        driver.relaunch({Language::English, 1});
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.chooseFromMenu("shelf-Stone", "shelf");
        QCOMPARE(driver.model().workshop.draft().table(), first);
        driver.chooseFromMenu("removeTableBot", "shelf");
        QCOMPARE(namesOnShelf(driver), {u"Stone 2.jokenpo"_s});
        QCOMPARE(driver.model().workshop.draft().table(), first);
        QCOMPARE(driver.text("workshopStatus"), u"Not saved"_s);
    }

    void aRenamedBotDoesNotReplaceTheFileThatItCameFrom()
    {
        const Sandbox files;
        const QString original = files.path(u"iara.jokenpo"_s);
        TableFile{u"Iara"_s, {}}.save(original);
        WindowDriver driver;
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.drop({original});
        driver.click("tableBotName");
        driver.type(u"2"_s);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(namesOnShelf(driver), {u"Iara2.jokenpo"_s});
        QCOMPARE(TableFile::read(original).name, u"Iara"_s);
    }

    void undoTakesBackEditsAndCues()
    {
        WindowDriver driver;
        driver.press(Qt::Key_B, Qt::ControlModifier);
        const TableDraft &draft = driver.model().workshop.draft();
        std::vector<BotTable> earlier{draft.table()};
        driver.press(Qt::Key_Space);
        earlier.push_back(draft.table());
        driver.choose("tableCue", static_cast<int>(Cue::Result));
        earlier.push_back(draft.table());
        driver.find("tableRows")->setFocus();
        driver.type(u"7"_s);
        for (; !earlier.empty(); earlier.pop_back()) {
            QVERIFY(driver.find("undoEdit")->isEnabled());
            driver.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(draft.table(), earlier.back());
        }
        QVERIFY(!driver.find("undoEdit")->isEnabled());
    }

    void aBotCanBePlayed()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        buildStone(driver);
        driver.click("playTableBot");
        driver.type(u"1111"_s);
        QCOMPARE(driver.model().match.session().config().players.nameOf(Seat::Two), u"Stone"_s);
        QCOMPARE(driver.match().ties(),
                 3 + (driver.match().rounds().front().outcome == Outcome::Tie));
    }

    void aWatchedBotFightsTheTrialWithItsRowLit()
    {
        WindowDriver driver;
        buildStone(driver);
        driver.click("watchTrial");
        const Presenter &presenter = driver.model().challenges().fight().presenter();
        QTRY_VERIFY_WITH_TIMEOUT(presenter.shown().roundCount() >= 2
                                     && presenter.phase() != Presenter::Phase::Pumping,
                                 30'000);
        const std::vector<Round> &rounds = presenter.shown().rounds();
        const QString faced =
            QString::fromLatin1(moveId(rounds[rounds.size() - 2].moves[Seat::Two]));
        QVERIFY(driver.find("fightTable")
                    ->accessibleDescription()
                    .startsWith(u"Row in use: They played "_s + faced, Qt::CaseInsensitive));

        driver.click("leaveFight");
        QCOMPARE(presenter.shown().rounds(), driver.model().workshop.bench().trial()->rounds);
        driver.click("leaveFight");
        QVERIFY(driver.find("workshopPage")->isVisible());
    }
};

REGISTER_TEST(ShelfTest)
#include "shelf_test.moc"
