#include "model/app_model.h"
#include "support/challenge_clicks.h"
#include "support/challenge_play.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/challenges/challenge_card.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto stillChallenges = "[view]\nreducedMotion=true\n";

void solveByKeys(WindowDriver &driver, Rng &rng)
{
    ChallengeMatch &match = driver.model().challenges().match();
    while (!match.session().match().isOver() && !isReadyToCall(match.run())) {
        const int before = match.session().match().roundCount();
        driver.type(QString::number(static_cast<int>(usefulThrowIn(match, rng)) + 1));
        if (match.session().match().roundCount() == before)
            throw std::runtime_error("the key did not throw");
    }
    if (const Puzzle *puzzle = match.run().puzzle()) {
        callRuleByClicks(driver, puzzle->rule);
    } else if (match.challenge().isCalled()) {
        const TableCall truth = TableCall::of(match.run().opponent());
        while (match.cueToCall() != truth.cue)
            driver.type(u"c"_s);
        for (int row = 0; row < (truth.cue == Cue::None ? 2 : 3); ++row)
            driver.choose(qPrintable(u"callRow%1"_s.arg(row + 1)), truth.columns.at(row));
        driver.click("callIt");
    }
}

/// Fills in the editor, which has the focus, and plays the table.
void buildByKeys(WindowDriver &driver)
{
    const TableChallenge &challenge = driver.model().challenges().table();
    const BotTable *given = challenge.opponent().tableAfter(0);
    const Cue cue = given->shape.cue == Cue::Result ? Cue::BothMoves : Cue::OwnMove;
    driver.choose("tableCue", static_cast<int>(cue));
    driver.find("tableRows")->setFocus();
    const BotTable wanted = tableThatBeats(*given, cue);
    for (int row = 0; row < wanted.shape.rowCount(); ++row) {
        driver.press(Qt::Key_Home);
        for (int column = usualColumn(wanted, row); column > 0; --column)
            driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Down);
    }
    driver.click("tryTable");
    driver.press(Qt::Key_Return); // To the end of the fight.
}

QString descriptionOf(WindowDriver &driver, const char *name)
{
    return driver.find(name)->accessibleDescription();
}

} // namespace

class ChallengesPageTest : public WindowTest
{
    Q_OBJECT

private slots:
    void theNotebookCountsANewFavouriteApart()
    {
        WindowDriver driver(stillChallenges);
        driver.press(Qt::Key_4, Qt::ControlModifier);
        driver.click("challenge-favourite");
        const auto &change = driver.model().challenges().match().run().opponent().change;
        driver.type(QString(change ? change->afterRound : 0, u'1'));
        QVERIFY(!descriptionOf(driver, "notebook").contains(u"After that"));
        driver.type(u"1"_s);
        QVERIFY(descriptionOf(driver, "notebook").contains(u"After that"));
    }

    void allTwelveLeadOneToTheNext()
    {
        WindowDriver driver(stillChallenges);
        driver.press(Qt::Key_4, Qt::ControlModifier);
        ChallengeController &challenges = driver.model().challenges();
        Rng rng(2);
        for (const Challenge &challenge : twelveChallenges()) {
            for (int tries = 0; challenges.progress().stars(challenge.id) == 0; ++tries) {
                QVERIFY2(tries < 3, std::string(challenge.key).c_str());
                driver.press(Qt::Key_Return);
                if (challenge.isBuilt())
                    buildByKeys(driver);
                else
                    solveByKeys(driver, rng);
            }
            QCOMPARE(driver.items("earnedStar").size(), challenges.progress().stars(challenge.id));
            if (challenge.isBuilt())
                driver.press(Qt::Key_Return);
        }
        QCOMPARE(driver.text("verdict"), u"You cracked all three!"_s);
        QCOMPARE(driver.text("tell").count(u"Otherwise"), 3);

        const int stars = challenges.progress().totalStars();
        driver.relaunch({Language::English, 1});
        driver.clickSegment("tabs", 1);
        QCOMPARE(driver.text("totalStars"), u"%1 of 36"_s.arg(stars));
    }

    void aClosedChallengeSaysWhatOpensItAndATeacherOpensAll()
    {
        WindowDriver driver(stillChallenges);
        driver.clickSegment("tabs", 1);
        driver.click("challenge-final");
        QVERIFY(driver.find("challenge-final")->isVisible());
        QVERIFY(descriptionOf(driver, "challenge-final").endsWith(u"Opens at 16 stars"));
        driver.chooseFromMenu("openAllChallenges");
        driver.relaunch({Language::English, 1});
        driver.clickSegment("tabs", 1);
        driver.click("challenge-final");
        QCOMPARE(driver.text("challengeTitle"), u"The final · rule 1 of 3"_s);
    }

    void theNotebookAndHintsWorkFromTheKeyboard()
    {
        WindowDriver driver(stillChallenges);
        driver.clickSegment("tabs", 1);
        driver.click("challenge-echo");
        driver.type(QString(12, u'1'));
        QCOMPARE(driver.match().roundCount(), 0);
        driver.type(u"cc"_s);
        QVERIFY(descriptionOf(driver, "notebook").startsWith(u"Row in use: You played Rock."));
        QVERIFY(!descriptionOf(driver, "notebook").contains(u'%'));
        QVERIFY(!driver.accessibleTree().contains(u"points to"));
        driver.click("callIt");
        QCOMPARE(driver.text("objection"), u"You can call it once every row has 3 counts."_s);
        driver.type(u"hh"_s);
        QVERIFY(driver.text("hints").startsWith(u"Its next move depends on ")
                && driver.text("hints").contains(u"points to"));
        QCOMPARE(driver.find("challengeProspect")->accessibleName(), u"1 of 3 stars"_s);

        driver.type(u"123"_s.repeated(10));
        QVERIFY(!descriptionOf(driver, "roundLog").contains(u"slip"));
        Rng rng(1);
        solveByKeys(driver, rng);
        QVERIFY(descriptionOf(driver, "roundLog").contains(u"slip"));
        QVERIFY(descriptionOf(driver, "notebook").contains(u"Its real table. "));
        driver.press(Qt::Key_F5);
        driver.type(u"12"_s);
        QCOMPARE(driver.text("challengeStanding"), u"Throws: 2"_s);
        driver.press(Qt::Key_Escape);
        QVERIFY(qobject_cast<ChallengeCard *>(QApplication::focusWidget()));
    }

    void aBotInDisguiseIsNotNamedUntilTheEnd()
    {
        WindowDriver driver(QByteArray(stillChallenges) + "[challenges]\nopenAll=true");
        driver.clickSegment("tabs", 1);
        const QString before = driver.accessibleTree(); // The Play page lists every bot.
        driver.click("challenge-bait");
        driver.type(u"111"_s);
        const QString name = QString::fromUtf8(
            driver.model().challenges().match().run().opponent().builtIn->name.source);
        QCOMPARE(driver.accessibleTree().count(name), before.count(name));
        QVERIFY(driver.items("guess").isEmpty());
        Rng rng(1);
        solveByKeys(driver, rng);
        QVERIFY(driver.text("notebookInstruction").contains(name));
    }

    void theOpenBookShowsItsForecastButNotItsMove()
    {
        WindowDriver driver(QByteArray(stillChallenges) + "[challenges]\nopenAll=true");
        driver.clickSegment("tabs", 1);
        driver.click("challenge-open-book");
        driver.type(u"11111111"_s);
        QVERIFY(descriptionOf(driver, "forecastBars").contains(u"Rock 100%"));
        QVERIFY(!driver.find("showMore")->isVisible());
        const QString screen = driver.accessibleTree();
        QVERIFY(!screen.contains(u"safest") && !screen.contains(u"I'll play"));
        driver.type(u"3"_s);
        QCOMPARE(driver.text("headline"), u"Scissors cut Paper"_s);
    }
};

REGISTER_TEST(ChallengesPageTest)
#include "challenges_page_test.moc"
