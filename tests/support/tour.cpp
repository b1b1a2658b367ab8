#include "support/tour.h"

#include "room/addresses.h"
#include "support/challenge_clicks.h"
#include "support/challenge_play.h"
#include "support/must.h"
#include "support/phone.h"
#include "support/processes.h"

#include <QTableView>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

using Visit = std::function<void(const char *screen)>;

void waitUntil(const std::function<bool()> &isDone)
{
    if (!QTest::qWaitFor(isDone, 120'000))
        throw std::runtime_error("the tour is stuck");
}

void tourBet(WindowDriver &driver, const Visit &visit)
{
    driver.clickInSetup("theBet");
    visit("the bet");
    driver.type(u"1231231231231231"_s);
    visit("middle of a bet");
    driver.type(u"23123123123123"_s);
    visit("end of a bet");
    driver.click("watchMatrix");
    visit("matrix after a bet");
}

void tourPlay(WindowDriver &driver, const Visit &visit)
{
    visit("first launch");
    driver.chooseLength(0);
    visit("short match");
    driver.chooseLength(3);
    driver.type(u"1231231231122331231231231231231231231233"_s);
    visit("reaction matrix");
    driver.click("enlargeMatrix");
    visit("matrix lesson");
    driver.click("closeLesson");
    driver.click("seal");
    driver.click("rollDice");
    waitUntil([&] { return driver.text("diceReport").contains(u'±'); });
    visit("fairness");
    driver.click("seal");
    driver.click("variant");
    visit("pending change");
    driver.click("undoPending");
    driver.chooseBot("mind-reader");
    visit("left match");
    driver.type(u"123123123123123123123123"_s);
    visit("mind reader");
    driver.click("showMore");
    visit("more of the mind");
    driver.click("showMore");
    driver.click("endMatchButton");
    visit("finish");
    driver.click("tells");
    visit("tells");
    driver.click("tellsFigures");
    visit("figures of the tells");
    driver.click("closeTells");
    tourBet(driver, visit);

    driver.clickSegment("mode", 1);
    driver.type(u"auaiays"_s);
    visit("two people");
    driver.click("paper");
    visit("reveal");
    driver.click("pass");
    driver.click("whoIsEasier");
    visit("easier to read");
    driver.click("endMatchButton");
    driver.chooseBot("cycle", Seat::One);
    driver.chooseBot("champion");
    driver.click("step");
    visit("two bots");
}

void tourTournament(WindowDriver &driver, const Visit &visit)
{
    driver.press(Qt::Key_2, Qt::ControlModifier);
    visit("entrants");
    Plan plan{.rules = {Variant::Classic, Length::Rounds, 40, Scoring::Streak}};
    for (const BotInfo &bot : builtInBots())
        plan.entrants << PlayerRef::builtIn(bot.id);
    TournamentModel &tournament = driver.model().tournament;
    tournament.start(plan);
    waitUntil([&] { return !tournament.isUnderWay(); });
    visit("standings");
    driver.clickSegment("resultTabs", 2);
    visit("cross-table");
    auto *cross = driver.find<QTableView>("crossTable");
    cross->setFocus();
    cross->setCurrentIndex(cross->model()->index(0, 1));
    driver.press(Qt::Key_Return);
    visit("tournament match");
    driver.click("closeMatch");
    driver.click("showTournament");
    driver.click("run");
    visit("show");
    driver.choose("showLength", 5);
    visit("timed show");
    driver.click("toPodium");
    visit("podium");
    driver.click("leaveShow");
}

/// A Java entrant and submissions with problems make the page its fullest.
void tourClass(WindowDriver &driver, const Visit &visit)
{
    const Sandbox files;
    const auto handIn = [&](const QString &student, const QString &file,
                            const QByteArray &content) {
        files.write(u"turma/%1_1001_assignsubmission_file/%2"_s.arg(student, file), content);
    };
    const QByteArray bot = readFile(mockBot("untidy.py"));
    const QString longName = u"Maria Eduarda Albuquerque de Vasconcelos"_s;
    handIn(u"Ana Araújo"_s, u"ana.py"_s, bot);
    handIn(u"Bruno Braga"_s, u"Bruno.java"_s,
           "class Bruno { public static void main(String[] a) {");
    handIn(u"Davi Dias"_s, u"notas.txt"_s, "Sorry");
    handIn(longName, u"primeira_tentativa.py"_s, bot);
    handIn(longName, u"segunda_tentativa.py"_s, bot);

    driver.drop({files.path(u"turma"_s)});
    waitUntil([&] { return !driver.model().tournamentSetup().check().isRunning(); });
    visit("class");
    driver.find("entrants")->setFocus();
    driver.press(Qt::Key_Down);
    visit("file to pick");
    driver.openMatchSettings();
    visit("match settings");
    driver.click("isolateBots");
    driver.click("matchSettings");
    driver.click("runTournament");
    waitUntil([&] {
        return !driver.model().tournamentSetup().isEdited()
               && !driver.model().tournament.isUnderWay();
    });
    driver.clickSegment("resultTabs", 3);
    visit("forfeits");
    driver.clickSegment("resultTabs", 1);
    driver.click("exportGrades");
    driver.pickFile(files.path());
    visit("grades");
}

void tourChallenges(WindowDriver &driver, const Visit &visit)
{
    driver.press(Qt::Key_4, Qt::ControlModifier);
    ChallengeController &challenges = driver.model().challenges();
    challenges.progress().setClock([] { return QDate(2027, 1, 1); });
    const auto visitChallenge = [&](const char *card, const QString &keys, const char *screen) {
        driver.click(card);
        driver.type(keys);
        visit(screen);
    };
    visit("challenges");
    driver.chooseFromMenu("openAllChallenges");
    visitChallenge("challenge-echo", u"123312ccchh"_s, "notebook");
    solveChallenge(challenges.match());
    visit("true table");
    driver.press(Qt::Key_Escape);
    visitChallenge("challenge-bait", u"111hh"_s, "bait");
    driver.press(Qt::Key_Escape);
    visitChallenge("challenge-open-book", u"11121112"_s, "open book");
    driver.press(Qt::Key_Escape);
    driver.click("challenge-specialist");
    driver.choose("tableCue", static_cast<int>(Cue::BothMoves));
    driver.click("tryTable");
    visit("fight");
    driver.click("leaveFight");
    visit("end of the fight");
    driver.click("leaveFight");
    visit("specialist");
    driver.press(Qt::Key_Escape);

    visitChallenge("playDaily", u"12"_s, "rule puzzle");
    // The longest words, and the longest of all that the bot can give away.
    const Action longest{Action::Kind::WhatLosesTo, Action::Source::YourEarlier};
    callRuleByClicks(driver,
                     {Condition::YouRepeated, longest, {Action::Kind::SameAs, longest.source}});
    visit("wrong call");
    driver.type(u"hh"_s + u"123"_s.repeated(10));
    visit("long log");
    solveChallenge(challenges.match());
    visit("daily solved");
    driver.press(Qt::Key_Escape);
    driver.click("challenge-final");
    solveChallenge(challenges.match());
    visit("one rule down");
    for (int rule = 0; rule < 2; ++rule) {
        driver.click("goOn");
        solveChallenge(challenges.match());
    }
    visit("the final");
    driver.press(Qt::Key_Escape);
    visit("stars");
    driver.click("openWorkshop");
    visit("workshop");
    driver.click("closeWorkshop");
}

void tourRoom(WindowDriver &driver, const Visit &visit)
{
    const QString url = must(driver.window().openRoom({QHostAddress(QHostAddress::LocalHost)}));
    driver.click("joinHelp");
    visit("empty room");
    driver.click("joinHelp");
    Phone phone(url);
    phone.play("RPSRPSRRPS");
    waitUntil([&] { return driver.find("nextStep")->isEnabled(); });
    visit("room");
    driver.click("nextStep");
    visit("our habits");
    driver.click("buildBots");
    visit("building in a room");
    phone.buildBot(Move::Paper, driver.model().setup.config().rules.variant);
    waitUntil([&] { return driver.find("nextStep")->isEnabled(); });
    driver.click("nextStep");
    waitUntil([&] { return driver.find("toPodium")->isEnabled(); });
    driver.click("toPodium");
    driver.click("showTable");
    visit("a room's bot");
    driver.click("closeRoom");
    driver.answer(true);
    waitUntil([&] { return !driver.find("closeRoom")->isVisible(); });
    driver.press(Qt::Key_3, Qt::ControlModifier);
    driver.press(Qt::Key_Escape); // Out of the replay.
    driver.chooseFromMenu("storedRoom", "historyRooms");
    visit("stored room");
}

} // namespace

int tourEveryScreen(const QByteArray &settings, Language language,
                    const std::function<QStringList(WindowDriver &)> &inspect)
{
    WindowDriver driver(settings + "\n[view]\nreducedMotion=true", {language, 1});
    int findings = 0;
    const Visit visit = [&](const char *screen) {
        driver.waitForLayout();
        for (const QString &finding : inspect(driver)) {
            qInfo("%s: %s", screen, qUtf8Printable(finding));
            ++findings;
        }
    };

    tourPlay(driver, visit);
    tourTournament(driver, visit);
    tourClass(driver, visit);
    driver.press(Qt::Key_3, Qt::ControlModifier);
    visit("history");
    driver.click("replay");
    visit("replay");
    driver.click("startReview");
    visit("review");
    driver.press(Qt::Key_F1);
    visit("rules");
    driver.click("showFormula");
    visit("formula");
    tourChallenges(driver, visit);
    tourRoom(driver, visit);

    // A bot has a memory only where no seed was chosen.
    driver.press(Qt::Key_1, Qt::ControlModifier);
    driver.press(Qt::Key_N, Qt::ControlModifier);
    driver.clickSegment("mode", 0);
    driver.chooseBot("mind-reader");
    driver.relaunch({language, {}});
    visit("memory");
    return findings;
}

} // namespace jokenpo::test
