#include "model/app_model.h"
#include "support/challenge_play.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/challenges/challenge_card.h"

#include <QClipboard>
#include <QListView>
#include <QMessageBox>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto stillChallenges = "[view]\nreducedMotion=true\n";

void solveByKeys(WindowDriver &driver, Rng &rng)
{
    ChallengeMatch &match = driver.model().challenges().match();
    while (!match.session().match().isOver()) {
        const int before = match.session().match().roundCount();
        driver.type(QString::number(static_cast<int>(scriptedMoveIn(match, rng)) + 1));
        if (match.session().match().roundCount() == before)
            throw std::runtime_error("the key did not throw");
    }
}

/// Fills in the editor, which has the focus, and plays the table.
void buildByKeys(WindowDriver &driver)
{
    const TableChallenge &challenge = driver.model().challenges().table();
    const BotTable *given = challenge.opponent().tableAfter(0);
    Cue cue = Cue::None;
    if (given)
        cue = given->shape.cue == Cue::Result ? Cue::BothMoves : Cue::OwnMove;
    driver.choose("tableCue", static_cast<int>(cue));
    driver.find("tableRows")->setFocus();
    if (given) {
        const BotTable wanted = tableThatBeats(*given, cue);
        for (int row = 0; row < wanted.shape.rowCount(); ++row) {
            driver.press(Qt::Key_Home);
            for (int column = usualColumn(wanted, row); column > 0; --column)
                driver.press(Qt::Key_Right);
            driver.press(Qt::Key_Space);
            driver.press(Qt::Key_Down);
        }
    }
    driver.click("tryTable");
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
    void allTwelveLeadOneToTheNextAndEndInTheFinale()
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
            if (!challenge.isBuilt())
                QCOMPARE(driver.items("earnedStar").size(),
                         challenges.progress().stars(challenge.id));
        }
        driver.press(Qt::Key_Return);
        QVERIFY(driver.text("finaleChange").startsWith(u"I guessed "));
        QVERIFY(descriptionOf(driver, "readings").contains(u"A die: 33%"));

        const int stars = challenges.progress().totalStars();
        driver.relaunch({Language::English, 1});
        driver.clickSegment("tabs", 1);
        QCOMPARE(driver.text("totalStars"), u"%1 of 36"_s.arg(stars));
        driver.click("showFinale");
        QVERIFY(driver.find("finaleTells")->isVisible());
    }

    void aClosedChallengeSaysWhatOpensItAndATeacherOpensAll()
    {
        WindowDriver driver(stillChallenges);
        driver.clickSegment("tabs", 1);
        driver.click("challenge-final");
        QVERIFY(driver.find("challenge-final")->isVisible());
        QVERIFY(descriptionOf(driver, "challenge-final").endsWith(u"Opens at 16 stars"));
        driver.click("openAllChallenges");
        driver.relaunch({Language::English, 1});
        driver.clickSegment("tabs", 1);
        driver.click("challenge-final");
        QCOMPARE(driver.text("challengeTitle"), u"The final"_s);
    }

    void theNotebookAndHintsWorkFromTheKeyboard()
    {
        WindowDriver driver(stillChallenges);
        driver.clickSegment("tabs", 1);
        driver.click("challenge-echo");
        driver.type(QString(12, u'1'));
        QCOMPARE(driver.match().roundCount(), 0);
        driver.type(u"cc"_s);
        QCOMPARE(driver.text("notebookFormula"), u"P(Paper | You played Rock) = 8/11 = 73%"_s);
        QVERIFY(!descriptionOf(driver, "notebook").contains(u'%'));
        driver.type(u"ch"_s);
        QCOMPARE(driver.text("hints"), u"Its next move depends on your last move."_s);
        QVERIFY(descriptionOf(driver, "goalMeter").contains(u"2 of 3 stars"));

        driver.type(QString(48, u'1'));
        QCOMPARE(driver.text("verdict"), u"Too few rounds left to pass"_s);
        QVERIFY(descriptionOf(driver, "notebook").contains(u"Its real table. You played Rock: "));
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.text("roundCounter"), u"Round 1 of 60"_s);
        driver.type(u"12"_s);
        driver.press(Qt::Key_F5);
        QCOMPARE(driver.text("roundCounter"), u"Round 1 of 60"_s);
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
        const QString name =
            QString::fromUtf8(driver.model().challenges().match().opponent().builtIn->name.source);
        QCOMPARE(driver.accessibleTree().count(name), before.count(name));
        QVERIFY(driver.items("guess").isEmpty());
        Rng rng(1);
        solveByKeys(driver, rng);
        QVERIFY(driver.text("notebookInstruction").contains(name));
    }

    void theDailyResultCanBeCopied()
    {
        WindowDriver driver(stillChallenges);
        driver.model().challenges().progress().setClock([] { return QDate(2027, 5, 4); });
        driver.clickSegment("tabs", 1);
        driver.click("playDaily");
        Rng rng(1);
        solveByKeys(driver, rng);
        driver.click("copyResult");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"Jokenpo mystery 2027-05-04 · ★"));
        driver.click("goOn");
        QVERIFY(driver.text("dailyStatus").startsWith(u"Streak: 1 day · today you took "));
    }

    void aBuiltBotIsEnteredInATournament()
    {
        const Sandbox files;
        WindowDriver driver(stillChallenges);
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("buildEntrant");
        driver.press(Qt::Key_Space);
        driver.click("tableBotName");
        driver.type(u"Stone"_s);
        driver.click("enterTableBot");
        driver.pickFile(files.path(u"stone"_s));
        QTRY_VERIFY(driver.find("entrants")->isVisible());
        QCOMPARE(driver.find<QListView>("entrants")->model()->index(0, 0).data().toString(),
                 u"Stone"_s);
    }

    void aRenamedBotDoesNotReplaceTheFileThatItCameFrom()
    {
        const Sandbox files;
        const QString original = files.path(u"iara.jokenpo"_s);
        TableFile{u"Iara"_s, {}}.save(original);
        WindowDriver driver(stillChallenges);
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.drop({original});
        driver.click("tableBotName");
        driver.type(u"2"_s);
        driver.press(Qt::Key_S, Qt::ControlModifier);
        driver.pickFile(files.path(u"other"_s));
        QTRY_VERIFY(QFile::exists(files.path(u"other.jokenpo"_s)));
        QCOMPARE(TableFile::read(original).name, u"Iara"_s);
    }

    void theOpenBookAnnouncesItsMoveAtFirst()
    {
        WindowDriver driver(QByteArray(stillChallenges) + "[challenges]\nopenAll=true");
        driver.clickSegment("tabs", 1);
        driver.click("challenge-open-book");
        driver.type(u"11111111"_s);
        QCOMPARE(driver.text("remark"), u"Next I'll play Paper"_s);
        driver.type(u"3"_s);
        QCOMPARE(driver.text("headline"), u"Scissors cut Paper"_s);
    }
};

REGISTER_TEST(ChallengesPageTest)
#include "challenges_page_test.moc"
