#include "model/challenges/rule_text.h"
#include "support/challenge_clicks.h"
#include "support/challenge_play.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QPushButton>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Opens the mystery of Friday, 8 January 2027.
const ChallengeRun &openFriday(WindowDriver &driver)
{
    driver.model().challenges().progress().setClock([] { return QDate(2027, 1, 8); });
    driver.press(Qt::Key_4, Qt::ControlModifier);
    driver.click("playDaily");
    return driver.model().challenges().match().run();
}

/// Chooses in the box that has the focus, and goes on to the next control.
void chooseByKeys(WindowDriver &driver, int index)
{
    driver.press(Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        driver.press(Qt::Key_Down);
    driver.press(Qt::Key_Tab);
}

} // namespace

class PuzzlePageTest : public WindowTest
{
    Q_OBJECT

private slots:
    void theDailyIsSolvedAndSharedFromTheKeyboard()
    {
        WindowDriver driver;
        const ChallengeRun &run = openFriday(driver);
        driver.type(u"12312312312"_s);
        QVERIFY(driver.accessibleTree().contains(u"Throws: 11"));
        const Rule rule = run.puzzle()->rule;
        driver.type(u"c"_s);
        chooseByKeys(driver, static_cast<int>(rule.condition) - 1);
        for (const Action &action : {rule.then, rule.otherwise}) {
            chooseByKeys(driver, static_cast<int>(action.kind));
            if (action.hasSource())
                chooseByKeys(driver, static_cast<int>(action.source));
        }
        driver.type(u"c"_s);
        driver.press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->property("text"), u"Call it"_s);
        driver.press(Qt::Key_Space);

        QTRY_COMPARE(driver.text("verdict"), u"You called it!"_s);
        QCOMPARE(driver.text("tell"), RuleText::sentence(rule));
        QCOMPARE(driver.items("earnedStar").size(), 3);
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("answerTally"),
                                  u"Knowing the rule, you win 10 to 0"_s, 30'000);
        driver.press(Qt::Key_Space);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            u"Jokenpo mystery 2027-01-08 ★★★ 11 throws, par "));
        driver.press(Qt::Key_Escape);
        QCOMPARE(driver.text("dailyStatus"), u"Hard · Streak: 1 day"_s);
        QVERIFY(driver.find("playDaily")->accessibleName().startsWith(u"Today's mystery"));
        QCOMPARE(HistoryStore(driver.historyPath()).summaries().front().rounds, 11);
    }

    void aWrongCallCostsThreeThrowsAndSaysWhy()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        const ChallengeRun &run = openFriday(driver);
        const Rule wrong{Condition::IWon, {Action::Kind::Rock}, {Action::Kind::Paper}};
        callRuleByClicks(driver, wrong);
        QVERIFY(driver.text("objection").startsWith(u"Throw first"));
        driver.type(u"12"_s);
        driver.click("callIt");
        QVERIFY(driver.text("objection").startsWith(u"It fits so far, but after your "));
        driver.click("callIt");
        QCOMPARE(driver.text("challengeStanding"), u"Throws: 5"_s);

        driver.type(u"3321123"_s);
        driver.click("callIt");
        const int round = run.ruleObjection().value_or(Objection{}).round.value_or(0);
        QVERIFY(
            driver.text("objection").startsWith(u"Look at round %1: I threw "_s.arg(round + 1)));
        const QStringList log = driver.find("roundLog")->accessibleDescription().split(u'\n');
        QCOMPARE(log.size(), 9);
        QVERIFY(log[0].startsWith(u"Round 1: you Rock, the bot ") && log[1].endsWith(u"opening"));
        QVERIFY(log[round].endsWith(u"here"));
        driver.click("takeHint");
        QCOMPARE(driver.text("objection"), QString());
    }

    void onlyAHintGivesAnythingAwayAndItSaysItsCostFirst()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        const ChallengeRun &run = openFriday(driver);
        driver.type(u"1231"_s);
        const Rule rule = run.puzzle()->rule;
        for (const char *box : {"ruleCondition", "thenKind", "otherwiseKind"})
            QCOMPARE(driver.find<QComboBox>(box)->currentIndex(), -1);
        QVERIFY(!driver.find("hints")->isVisible());
        QCOMPARE(
            HistoryStore(driver.historyPath()).summaries().front().info.players[Seat::Two].toText(),
            u"rule"_s);

        QCOMPARE(driver.find<QPushButton>("takeHint")->text(), u"Hint: −1 star"_s);
        driver.click("takeHint");
        QCOMPARE(driver.find<QComboBox>("ruleCondition")->currentText(),
                 RuleText::condition(rule.condition));
        QCOMPARE(driver.find<QComboBox>("thenKind")->currentIndex(), -1);
        driver.type(u"h"_s);
        QCOMPARE(driver.find<QComboBox>("thenKind")->currentText(), RuleText::kind(rule.then.kind));
        QCOMPARE(driver.find<QComboBox>("otherwiseKind")->currentIndex(), -1);
        QVERIFY(!driver.find("thenKind")->isEnabled());
        QCOMPARE(run.stars(), 1);
    }

    void theDailyGoesOnAfterF5AndAQuit()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        openFriday(driver);
        driver.type(u"1231h"_s);
        driver.press(Qt::Key_F5);
        const QString log = driver.find("roundLog")->accessibleDescription();
        driver.relaunch({Language::English, {}});
        openFriday(driver);
        QCOMPARE(driver.find("roundLog")->accessibleDescription(), log);
        QCOMPARE(driver.text("challengeStanding"), u"Throws: 4"_s);
        QVERIFY(driver.text("hints").startsWith(u"Hint: "));
    }

    void escapeClosesAListAndNotThePuzzle()
    {
        WindowDriver driver;
        openFriday(driver);
        driver.click("thenKind");
        QVERIFY(QApplication::activePopupWidget());
        driver.press(Qt::Key_Escape);
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QVERIFY(driver.find("thenKind")->isVisible());
    }

    void anEarlierDayIsAClickAway()
    {
        WindowDriver driver;
        openFriday(driver);
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.find("day6")->isEnabled());
        driver.click("earlierDays");
        driver.click("day1");
        QCOMPARE(driver.text("challengeTitle"), u"Mystery of Monday, 28 December"_s);
        QCOMPARE(driver.find<QComboBox>("ruleCondition")->count(), 3);
        QCOMPARE(driver.find<QComboBox>("thenSource")->count(), 2);
    }

    void aRuleReadsAsASentence_data() { addLanguageRows(); }

    void aRuleReadsAsASentence()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        const WindowDriver driver({}, {language, 1});
        QCOMPARE(
            RuleText::sentence({Condition::IWon,
                                {Action::Kind::WhatBeats, Action::Source::YourLast},
                                {Action::Kind::WhatLosesTo, Action::Source::MyEarlier}}),
            portuguese
                ? u"Se eu ganhei a última rodada, jogo o que vence a sua última jogada. Senão, jogo o que perde para a minha penúltima jogada."_s
                : u"If I won the last round, I throw what beats your last move. Otherwise I throw what loses to my move before last."_s);
    }
};

REGISTER_TEST(PuzzlePageTest)
#include "puzzle_page_test.moc"
