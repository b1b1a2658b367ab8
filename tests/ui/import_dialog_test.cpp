#include "game_files/columns.h"
#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// A window with the import dialog open on a file.
struct OpenImport
{
    explicit OpenImport(const QByteArray &content)
    {
        driver.drop({folder.write(u"games.csv"_s, content)});
        waitForTasks();
    }

    void setRole(int column, Role role)
    {
        driver.choose(QByteArray("role" + QByteArray::number(column)).constData(),
                      static_cast<int>(role) + 1);
    }

    /// One row of a table, with bars between its cells.
    QString row(const char *table, int number)
    {
        const QAbstractItemModel *model = driver.find<QTableView>(table)->model();
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(number, column).data().toString();
        return cells.join(u'|');
    }

    QString allText() { return driver.text("importReport") + driver.text("importDoubts"); }

    Sandbox folder;
    WindowDriver driver;
};

} // namespace

class ImportDialogTest : public WindowTest
{
    Q_OBJECT

private slots:
    void aDoubtIsShownAndAColumnSettlesIt()
    {
        OpenImport opened(
            "mesa,you,cpu\n<b>A,rock,rock\n<b>A,rock,paper\nB,paper,paper\nB,rock,rock");
        WindowDriver &driver = opened.driver;
        QCOMPARE(opened.row("fileRows", 1), u"<b>A|rock|rock"_s);
        QCOMPARE(driver.text("importReport"), u"4 rounds in 1 game."_s);
        QVERIFY(driver.text("importDoubts").contains(u"column 1 (mesa) changes"));
        QVERIFY(!opened.allText().contains(u"--"));

        opened.setRole(1, Role::Game);
        QCOMPARE(driver.text("importReport"), u"4 rounds in 2 games."_s);
        QCOMPARE(driver.text("importDoubts"), QString());
        opened.setRole(1, Role::PlayerName);
        QCOMPARE(opened.row("importPreview", 2), u"2|1|B: Paper|Player 2: Paper"_s);
        opened.setRole(3, Role::PlayerMove);
        QCOMPARE(opened.row("importPreview", 1), u"1|2|<b>A: Paper|Player 2: Rock"_s);
        driver.click("confirmImport");
        QTRY_COMPARE(driver.text("historyStatus"), u"Added 2 matches."_s);
    }

    void aNameInAnotherEncodingWaitsForTheChoice()
    {
        OpenImport opened(u"name,you,cpu\nJoão,rock,paper"_s.toLatin1());
        WindowDriver &driver = opened.driver;
        QVERIFY(driver.text("importReport").contains(u"cannot be read in this encoding"));
        QVERIFY(!driver.find("confirmImport")->isEnabled());

        driver.choose("encoding", 1);
        driver.click("confirmImport");
        QTRY_COMPARE(driver.text("historyStatus"), u"Added 1 match."_s);
        QCOMPARE(driver.model().writer.store().summaries().at(0).info.players.nameOf(Seat::One),
                 u"João"_s);
    }

    void anOddIdIsSettledByChoosingItsColumnAgain()
    {
        OpenImport opened("game,round,you,cpu\nn/a,1,rock,rock\n1,2,rock,paper");
        QVERIFY(!opened.driver.find("confirmImport")->isEnabled());
        opened.driver.choose("role1", 0);
        QCOMPARE(opened.driver.text("importReport"), u"2 rounds in 1 game."_s);
        opened.setRole(1, Role::Game);
        QCOMPARE(opened.driver.text("importReport"), u"2 rounds in 2 games."_s);
    }

    void aRefusedFileCanBeSettledAndImportsNothingUntilThen()
    {
        OpenImport opened("x,y,z\nrock,rock,scissors");
        WindowDriver &driver = opened.driver;
        QVERIFY(!driver.find("confirmImport")->isEnabled());
        QVERIFY(!opened.allText().contains(u"--"));
        opened.setRole(3, Role::PlayerMove);
        QVERIFY(!driver.find("confirmImport")->isEnabled());
        opened.setRole(1, Role::OpponentMove);
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Player 1: Scissors|Player 2: Rock"_s);
        driver.click("cancelImport");
        QVERIFY(!QFile::exists(driver.historyPath()));
    }

    void aCodeCanBeChangedAgain()
    {
        OpenImport opened("you,cpu\nR,P\nS,R");
        opened.driver.choose("code1", static_cast<int>(Move::Spock));
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Player 1: Rock|Player 2: Spock"_s);
        opened.driver.choose("code1", static_cast<int>(Move::Paper));
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Player 1: Rock|Player 2: Paper"_s);
    }

    void unknownWordsAreListedTogetherAndCanBeSkipped()
    {
        OpenImport opened(readFile(dataPath(u"imports/other-games.csv"_s)));
        WindowDriver &driver = opened.driver;
        QVERIFY(driver.text("importReport").contains(u"'tails'"));
        QVERIFY(!opened.allText().contains(u"--"));
        QCOMPARE(driver.find<QComboBox>("code5")->currentIndex(), -1);
        driver.click("skipUnknown");
        QVERIFY(driver.text("importReport").startsWith(u"3 rounds in 2 games.\nSkipped 3 rows"));
        driver.click("skipUnknown");
        QVERIFY(!driver.find("confirmImport")->isEnabled());
    }

    void aWordFarDownTheFileCanBeDefined()
    {
        OpenImport opened("you,cpu\n" + "rock,paper\n"_ba.repeated(9000) + "rok,paper");
        opened.driver.choose("code1", 0);
        QCOMPARE(opened.driver.text("importReport"), u"9,001 rounds in 1 game."_s);
        QCOMPARE(opened.driver.find<QComboBox>("code1")->currentText(), u"Rock"_s);
    }

    void namesFollowASwapAndCanBeSwitchedOff()
    {
        OpenImport opened("n,Azul,Verde\n1,rock,paper");
        opened.driver.click("swapSides");
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Verde: Paper|Azul: Rock"_s);
        opened.setRole(1, Role::Round);
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Verde: Paper|Azul: Rock"_s);
        opened.driver.click("headingsAreNames");
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Player 1: Paper|Player 2: Rock"_s);
    }

    void aRowForEachPlayerIsSetUpByItsColumns()
    {
        OpenImport opened("quem,sinal\nAna,rock\nBia,paper");
        opened.setRole(2, Role::PlayerMove);
        opened.setRole(1, Role::PlayerName);
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Ana: Rock|Bia: Paper"_s);
        opened.driver.click("swapSides");
        QCOMPARE(opened.row("importPreview", 0), u"1|1|Bia: Paper|Ana: Rock"_s);
    }
};

REGISTER_TEST(ImportDialogTest)
#include "import_dialog_test.moc"
