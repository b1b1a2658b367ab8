#include "support/history.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/history/history_page.h"

#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto quick = "[view]\nreducedMotion=true\n";

QString cell(WindowDriver &driver, const char *table, int row, int column)
{
    return driver.find<QTableView>(table)->model()->index(row, column).data().toString();
}

int matchCount(WindowDriver &driver)
{
    return driver.find<QTableView>("matches")->model()->rowCount();
}

} // namespace

class HistoryPageTest : public WindowTest
{
    Q_OBJECT

private slots:
    void theNextLaunchOffersToGoOn_data() { addLanguageRows(); }
    void theNextLaunchOffersToGoOn()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver(quick, {language});
        driver.type(u"12312"_s);
        driver.relaunch({language});
        QTRY_VERIFY(driver.text("offerText")
                        .contains(portuguese ? u"após 5 rodadas"_s : u"after 5 rounds"_s));
        driver.click("resume");
        QVERIFY(!driver.find("offer")->isVisible());
        driver.type(u"1"_s);
        QCOMPARE(driver.text("roundCounter"), portuguese ? u"Rodada 6"_s : u"Round 6"_s);
    }

    void anOfferThatWasPassedOverCanBeTakenUpFromTheHistory()
    {
        WindowDriver driver(quick);
        driver.type(u"123"_s);
        driver.relaunch({Language::English});
        QTRY_VERIFY(driver.find("offer")->isVisible());
        driver.type(u"1"_s);
        QVERIFY(!driver.find("offer")->isVisible());
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.press(Qt::Key_Down);
        QCOMPARE(cell(driver, "matches", 1, 3).section(u'\n', 1), u"Unfinished"_s);
        QVERIFY(cell(driver, "matches", 1, 3).contains(u"assisted"));
        driver.click("resumeMatch");
        driver.type(u"1"_s);
        QCOMPARE(driver.text("roundCounter"), u"Round 4"_s);
    }

    void itSaysWhenRoundsAreNotSavedAndAsksBeforeLosingThem()
    {
        WindowDriver driver(quick);
        driver.type(u"1"_s);
        OtherProgram other(driver.historyPath());
        other.run("BEGIN IMMEDIATE");
        driver.type(u"23"_s);
        QCOMPARE(driver.text("roundCounter"), u"Round 3"_s);
        QVERIFY(driver.text("unsavedText").startsWith(u"Rounds are not saved yet."));
        QVERIFY(!driver.window().close());
        QVERIFY(QApplication::activeModalWidget());
        other.run("COMMIT");
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QTRY_VERIFY(!driver.find("unsaved")->isVisible());
    }

    void filtersReplaysAndDeletes()
    {
        WindowDriver driver(quick);
        driver.clickSegment("tabs", 3);
        QVERIFY(driver.text("noMatches").contains(u"import"));
        driver.click("historyFiles");
        QVERIFY(driver.window().findChild<QAction *>(u"importGames"_s)->isEnabled());
        QVERIFY(!driver.window().findChild<QAction *>(u"exportHistory"_s)->isEnabled());
        QApplication::activePopupWidget()->close();
        driver.clickSegment("tabs", 0);
        HistoryStore(driver.historyPath())
            .merge({storedMatch(PlayerRef::person(u"<b>Ana"_s), PlayerRef::builtIn("frequency"),
                                u"RRRP", u"SPPP"),
                    storedMatch(PlayerRef::person(u"Bia"_s), PlayerRef::person(u"Caio"_s), u"R",
                                u"S")});
        driver.clickSegment("tabs", 3);
        QCOMPARE(matchCount(driver), 2);
        driver.choose("playerFilter", 1);
        QCOMPARE(matchCount(driver), 1);
        QCOMPARE(cell(driver, "matches", 0, 1), u"<b>Ana vs Frequency"_s);
        QCOMPARE(cell(driver, "records", 0, 1), u"0–0–1"_s);

        driver.click("replay");
        driver.press(Qt::Key_Right);
        driver.click("nextRound");
        QTRY_COMPARE(driver.text("roundCounter"), u"Round 3"_s);
        QCOMPARE(driver.text("reason"), u"Your favourite is Rock."_s);
        QVERIFY(driver.text("reasonSupport").startsWith(u"You did it 2 times in 2."));
        driver.choose("askedBot", 3);
        QCOMPARE(driver.find<QLabel>("mindTitle")->text(), u"Champion looks on"_s);
        driver.press(Qt::Key_End);
        QTRY_COMPARE(driver.text("verdict"), u"Frequency wins the match!"_s);
        driver.press(Qt::Key_Escape);

        driver.click("deleteMatches");
        QCOMPARE(HistoryStore(driver.historyPath()).summaries().size(), 2);
        driver.click("confirm");
        QTRY_COMPARE(cell(driver, "matches", 0, 1), u"Bia vs Caio"_s);
        QCOMPARE(matchCount(driver), 1);
    }

    void anEndingThatNamesATellAcrossMatchesLeadsToThatTell()
    {
        WindowDriver driver(quick + "[match]\nlength=rounds\nrounds=12"_ba,
                            {Language::English, {}});
        driver.type(QString(12, u'1'));
        driver.click("rematch");
        driver.type(QString(12, u'1'));
        QTRY_COMPARE(driver.model().match.strongestTell().sentence(),
                     u"Your tell across 2 matches: you played Rock, 24 times in 24."_s);
        driver.click("tells");
        QVERIFY(driver.text("tellCount").startsWith(u"24 times in 24"));
    }

    void theEndOfAMatchLeadsToItsTellsWhichSaveAsAPicture()
    {
        WindowDriver driver(quick + "[match]\nlength=rounds\nrounds=30"_ba);
        driver.type(u"123"_s.repeated(10));
        driver.click("tells");
        QCOMPARE(driver.text("tellClaim"),
                 u"Again and again, you went round in order (Rock, Paper, Scissors)."_s);
        QVERIFY(driver.text("tellCount")
                    .startsWith(u"29 times in 29, where chance would give about 10."));
        QCOMPARE(
            driver.find("examples")->accessibleDescription(),
            u"10 times: Rock, then Paper\n10 times: Paper, then Scissors\n9 times: Scissors, then Rock"_s);
        QVERIFY(!driver.window().findChild<QWidget *>(u"habitCharts"_s));
        driver.click("tellsFigures");
        QVERIFY(driver.find("transitions")
                    ->accessibleDescription()
                    .contains(u"Rock: Rock 0, Paper 10, Scissors 0"));

        const Sandbox folder;
        driver.click("savePicture");
        driver.pickFile(folder.path(u"mine"_s));
        QCOMPARE(QImage(folder.path(u"mine.png"_s)).size(), QSize(2560, 1440));
        driver.click("closeTells");
        QVERIFY(driver.find("rematch")->isVisible());
    }

    void aFileOnTheCommandLineIsPreviewedAndItsCodesAreAskedFor()
    {
        WindowDriver driver(
            quick, {.language = Language::English, .files = {dataPath(u"imports/numbers.tsv"_s)}});
        QTRY_VERIFY(driver.window().findChild<QComboBox *>(u"code3"_s));
        QVERIFY(!driver.find("confirmImport")->isEnabled());
        driver.choose("code1", 0);
        driver.choose("code2", 1);
        driver.choose("code3", 2);
        QTRY_COMPARE(driver.text("importReport"), u"6 rounds in 1 game."_s);
        QCOMPARE(cell(driver, "importPreview", 0, 3), u"Player 2: Paper"_s);
        QVERIFY(!QFile::exists(driver.historyPath()));
        driver.click("confirmImport");
        QTRY_COMPARE(driver.text("historyStatus"), u"Added 1 match."_s);
        QCOMPARE(matchCount(driver), 1);
    }

    void aDroppedFileIsImportedAndExportFollowsTheLanguage()
    {
        WindowDriver driver(quick, {Language::Portuguese});
        driver.drop({dataPath(u"imports/names-as-headers.csv"_s)});
        QTRY_VERIFY(driver.find("confirmImport")->isEnabled());
        driver.click("confirmImport");
        QTRY_COMPARE(cell(driver, "matches", 0, 1), u"Azul × Verde"_s);

        const Sandbox folder;
        driver.chooseFromMenu("exportHistory", "historyFiles");
        driver.pickFile(folder.path(u"turma"_s));
        QTRY_VERIFY(driver.text("historyStatus").contains(u"turma.csv"));
        QVERIFY(readFile(folder.path(u"turma.csv"_s)).contains("\n1;1;rock;paper;Azul;Verde;"));
    }

    void aTournamentIsThereAfterARestart()
    {
        WindowDriver driver;
        driver.clickSegment("tabs", 2);
        driver.click("runTournament");
        QTRY_COMPARE_WITH_TIMEOUT(driver.model().tournament.state(),
                                  TournamentModel::State::Complete, 60'000);
        const QString points = cell(driver, "standings", 0, 2);
        driver.relaunch({Language::English});
        driver.clickSegment("tabs", 2);
        QVERIFY(driver.find<QComboBox>("storedTournament")->currentText().endsWith(u"11 bots"));
        QCOMPARE(cell(driver, "standings", 0, 2), points);
    }

    void aReplayNamesTheBotThatStandsIn()
    {
        WindowDriver driver(quick + "[seat2]\nplayer=rock"_ba);
        driver.type(u"12"_s);
        driver.clickSegment("tabs", 3);
        QVERIFY(cell(driver, "matches", 0, 2).startsWith(u"2 rounds so far"));
        driver.click("replay");
        QCOMPARE(driver.find<QComboBox>("askedBot")->currentText(), u"Reaction Matrix"_s);
    }

    void aReviewStepsThroughTheReadsAndLeadsBack()
    {
        WindowDriver driver(quick + "[seat2]\nplayer=beat-last"_ba);
        driver.type(u"12233123331"_s);
        driver.clickSegment("tabs", 3);
        auto *page = driver.window().findChild<HistoryPage *>();
        const QSignalSpy closings(page, &HistoryPage::reviewClosed);
        page->review(driver.model().match.matchId());
        waitForTasks();
        QCOMPARE(driver.text("reviewCaption"), u"Easiest to read, 1 of 3: round 5"_s);
        QVERIFY(!driver.find("previousRead")->isEnabled());
        driver.click("nextRead");
        QCOMPARE(driver.find<QSlider>("replayPosition")->value(), 9);
        driver.press(Qt::Key_Left);
        driver.click("previousRead");
        QCOMPARE(driver.find<QSlider>("replayPosition")->value(), 5);
        driver.press(Qt::Key_Escape);
        QCOMPARE(closings.count(), 1);

        driver.clickSegment("tabs", 3);
        driver.click("replay");
        QVERIFY(!driver.find("nextRead")->isVisible());
        driver.click("startReview");
        QCOMPARE(driver.find<QSlider>("replayPosition")->value(), 5);
        driver.click("closeReplay");
        QCOMPARE(closings.count(), 1);
    }
};

REGISTER_TEST(HistoryPageTest)
#include "history_page_test.moc"
