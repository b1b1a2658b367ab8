#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Table bots in a seat and on the Tournament page.
class TableEntrantsTest : public WindowTest
{
    Q_OBJECT

    static QByteArray always(const QByteArray &move, const QByteArray &variant = "classic")
    {
        return QByteArray("{'name': 'Zé <b>', 'variant': '" + variant + "', 'cue': 'none', "
                          + "'first': {'" + move + "': 1}, 'rows': {'always': {'" + move
                          + "': 1}}}")
            .replace('\'', '"');
    }

    static void seat(WindowDriver &driver, const QString &path)
    {
        driver.chooseOwnBot();
        driver.pickFile(path);
    }

    static QStringList firstCells(const QAbstractItemView *view, int column, int count)
    {
        QStringList cells;
        for (int row = 0; row < count; ++row)
            cells << view->model()->index(row, column).data().toString();
        return cells;
    }

private slots:
    void aSeatIsRememberedAndSaysWhenItsFileIsWrongOrGone()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write(u"ze.jokenpo"_s, always("paper"));
        WindowDriver driver("[view]\nreducedMotion=true");
        seat(driver, path);
        const auto *chip = driver.find<QPushButton>("setupChip");
        QCOMPARE(chip->text(), u"Zé <b> · Free play"_s);
        QVERIFY(chip->toolTip().contains(path));
        QVERIFY(!chip->toolTip().contains(u'{'));
        driver.type(u"1"_s);
        QCOMPARE(driver.text("caption"), u"Zé <b> wins the round"_s);

        sandbox.write(u"ze.jokenpo"_s, always("scissors"));
        driver.relaunch();
        driver.type(u"1"_s);
        QCOMPARE(driver.match().rounds().back().moves[Seat::Two], Move::Scissors);

        sandbox.write(u"ze.jokenpo"_s, always("papr"));
        driver.relaunch();
        QTRY_VERIFY(driver.text("forfeit").contains(u"ze.jokenpo, first → papr: this key is"));

        QVERIFY(QFile::remove(path));
        driver.relaunch();
        QTRY_VERIFY(driver.text("forfeit").contains(u"ze.jokenpo: there is no such file"));
    }

    void aSeatedTableWaitsForItsOwnVariant()
    {
        const Sandbox sandbox;
        WindowDriver driver("[view]\nreducedMotion=true");
        seat(driver, sandbox.write(u"ze.jokenpo"_s, always("lizard", "spock")));
        QTRY_VERIFY(driver.text("forfeit").contains(u"Turn Lizard & Spock on"));
        QVERIFY(driver.model().writer.store().summaries().empty());

        driver.click("variant");
        driver.type(u"1"_s);
        QCOMPARE(driver.match().rounds().back().moves[Seat::Two], Move::Lizard);
    }

    void aFolderOfTablesPlaysAndIsKept()
    {
        const Sandbox sandbox;
        sandbox.write(u"class/ana.jokenpo"_s, always("paper"));
        sandbox.write(u"class/bia.jokenpo"_s, always("paper"));
        sandbox.write(u"class/caio.jokenpo"_s, always("papr"));
        WindowDriver driver;
        driver.drop({sandbox.path(u"class"_s)});
        const QStringList names{u"Zé <b> (ana.jokenpo)"_s, u"Zé <b> (bia.jokenpo)"_s,
                                u"caio.jokenpo"_s};
        QCOMPARE(firstCells(driver.find<QListView>("entrants"), 0, 3), names);
        QTRY_COMPARE(driver.text("checkSummary"), u"1 with a problem"_s);
        QVERIFY(driver.find<QPlainTextEdit>("entrantProblem")->toPlainText().contains(u"papr"));

        driver.click("runTournament");
        QTRY_COMPARE(driver.model().tournament.state(), TournamentModel::State::Complete);
        QCOMPARE(firstCells(driver.find<QTableView>("standings"), 1, 3), names);

        QVERIFY(QDir(sandbox.path(u"class"_s)).removeRecursively());
        driver.relaunch({Language::Portuguese, 1});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(firstCells(driver.find<QTableView>("standings"), 1, 3), names);
        QVERIFY(driver.find<QPlainTextEdit>("forfeits")
                    ->toPlainText()
                    .contains(u"first → papr: esta palavra é desconhecida"));
    }

    void aDroppedTableIsAnEntrantThatEachRunReadsAgain()
    {
        const Sandbox sandbox;
        const QString ana = sandbox.write(u"ana.jokenpo"_s, always("rock"));
        const QString bia = sandbox.write(u"bia.jokenpo"_s, "{");
        WindowDriver driver;
        driver.drop({ana, bia});
        QCOMPARE(driver.text("entryHint"), u"Added."_s);

        sandbox.write(u"bia.jokenpo"_s, always("paper"));
        driver.click("showTournament");
        QTRY_VERIFY(driver.find("arena")->isVisible());
        driver.find("speed")->setFocus();
        driver.press(Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("podium")->isVisible(), 20'000);
        QVERIFY(
            driver.find("podium")->accessibleDescription().startsWith(u"1. Zé <b> (bia.jokenpo)"));

        driver.drop({bia});
        QCOMPARE(driver.find<QListView>("entrants")->model()->rowCount(),
                 std::ssize(builtInBots()) + 2);
    }
};

REGISTER_TEST(TableEntrantsTest)
#include "table_entrants_test.moc"
