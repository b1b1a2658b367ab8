#include "game_files/columns.h"
#include "support/must.h"
#include "support/phone.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/room/room_page.h"

#include <QListWidget>
#include <QPushButton>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class RoomPageTest : public WindowTest
{
    Q_OBJECT

    static QString openRoom(WindowDriver &driver)
    {
        return must(driver.window().openRoom({QHostAddress(QHostAddress::LocalHost)}));
    }

private slots:
    void theProjectorFollowsTheRoomFromTheBetToThePodium()
    {
        WindowDriver driver;
        const QString url = openRoom(driver);
        QCOMPARE(driver.text("roomUrl"), url);
        QVERIFY(!driver.find("nextStep")->isEnabled());
        Phone first(url);
        Phone second(url);
        first.play(QByteArray("RPS").repeated(10));
        second.play("RP");
        QTRY_COMPARE(driver.text("roomDetail"), u"of 32 throws. Luck would give 33%."_s);
        QCOMPARE(driver.text("roomCount"), u"2 players · 1 finished"_s);
        QVERIFY(driver.accessibleTree().contains(second.name()));

        driver.click("nextStep");
        const auto habits = [&] { return driver.find("habitsGrid")->accessibleDescription(); };
        QVERIFY(habits().contains(u"P(Scissors | Rock, then Paper) = 10/10"));
        driver.find("habitsGrid")->setFocus();
        driver.press(Qt::Key_Left);
        QVERIFY(habits().contains(u"P(Paper | Rock, then Paper) = 0/10"));
        driver.click("habitsGrid");
        QVERIFY(!habits().contains(u"| Rock, then Paper)"));
        QVERIFY(driver.find("habitsGrid")->hasFocus());
        driver.clickSegment("habitsOf", 1);
        QVERIFY(driver.text("habitsFinding").contains(u"the die"));
        driver.clickSegment("roomStep", 0);
        driver.click("nextStep");
        QVERIFY(driver.text("habitsFinding").contains(u"the room"));

        driver.click("buildBots");
        first.buildBot(Move::Rock);
        second.buildBot(Move::Paper);
        QTRY_COMPARE(driver.text("roomCount"), u"Bots: 2 of 2"_s);
        driver.click("nextStep");
        QTRY_VERIFY(driver.find("toPodium")->isEnabled());
        driver.click("toPodium");
        QCOMPARE(second.post("state").json().value(u"news")[u"headline"].toString(),
                 u"Your bot won!"_s);
        driver.click("showTable");
        QCOMPARE(driver.text("tableBotName"), second.name());
        QVERIFY(driver.find("tableBotChances")->accessibleDescription().contains(u"Paper 100%"));
        QVERIFY(!driver.find("podium")->isVisible());
        driver.clickSegment("roomStep", 1);
        driver.clickSegment("roomStep", 2);
        QVERIFY(driver.find("podium")->isVisible());

        driver.relaunch({Language::English});
        QCOMPARE(openRoom(driver), url);
        QTRY_COMPARE(driver.text("showTitle"), u"Standings"_s);
        QCOMPARE(second.post("state").json().value(u"news")[u"place"].toInt(), 1);
        driver.click("leaveShow");
        QVERIFY(second.post("state").json().contains(u"builder"));
    }

    void theWindowShowsThatItListensForAsLongAsItDoes()
    {
        WindowDriver driver;
        const QString url = openRoom(driver);
        Phone phone(url);
        QVERIFY(!driver.find("openRoomNotice")->isVisible());
        driver.click("leaveRoom");
        QVERIFY(driver.text("openRoomNoticeText").contains(url));
        driver.click("backToRoom");
        driver.click("closeRoom");
        driver.answer(true);
        QCOMPARE(phone.post("state").status, 404);
        QTRY_VERIFY(!driver.find("closeRoom")->isVisible());
        QVERIFY(!driver.find("openRoomNotice")->isVisible());
        QCOMPARE(phone.post("state").status, 0);

        driver.click("room");
        QVERIFY(driver.text("roomUrl").startsWith(u"http://127.0.0.1:"));
        QCOMPARE_NE(driver.text("roomUrl"), url);
    }

    void theHostsChangesAskFirst()
    {
        WindowDriver driver;
        const QString url = openRoom(driver);
        Phone stays(url);
        Phone goes(url);
        stays.play("R");
        const auto *tiles = driver.find<QListWidget>("roomPlayers");
        QTRY_COMPARE(tiles->count(), 2);
        QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {},
                          tiles->visualItemRect(tiles->item(1)).center());
        QVERIFY(driver.question().contains(goes.name()));
        driver.answer(true);
        QCOMPARE(goes.post("join").status, 403);

        driver.click("roomVariant");
        driver.answer(false);
        QVERIFY(!driver.find<QAbstractButton>("roomVariant")->isChecked());
        driver.click("roomVariant");
        driver.answer(true);
        stays.post("state");
        QCOMPARE(stays.bet().value(u"moves").toArray().size(), 5);
        QCOMPARE(goes.post("join").status, 200);
        driver.click("lockRoom");
        QCOMPARE(Phone(url).joining.status, 403);
    }

    void aClosedRoomIsOneItemOfTheHistory()
    {
        const Sandbox files;
        WindowDriver driver;
        Phone(openRoom(driver)).play("RPSRPS");
        driver.click("closeRoom");
        driver.answer(true);
        QTRY_VERIFY(!driver.find("closeRoom")->isVisible());
        driver.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(driver.model().history.rowCount(), 0);
        driver.chooseFromMenu("storedRoom", "historyRooms");
        const QString habits = driver.find("habitsGrid")->accessibleDescription();
        QVERIFY(habits.contains(u"2/2"));
        driver.click("exportRoom");
        driver.pickFile(files.path(u"games.csv"_s));
        driver.click(QApplication::activeModalWidget()->findChild<QPushButton *>());
        driver.click("deleteRoom");
        driver.answer(true);
        HistoryStore(driver.historyPath()).readRooms([](RoomQueries rooms) {
            QVERIFY(rooms.summaries().empty());
        });

        driver.chooseFromMenu("habitsFromFiles", "historyRooms");
        driver.pickFile(files.write(u"shopping.csv"_s, "milk\neggs\n"));
        QTRY_VERIFY(!driver.text("importReport").startsWith(u"Reading"));
        QVERIFY(!driver.find("confirmImport")->isEnabled());
        driver.click("cancelImport");
        driver.window().activateWindow();
        driver.chooseFromMenu("habitsFromFiles", "historyRooms");
        driver.pickFile(files.path(u"games.csv"_s));
        QVERIFY(driver.find("habitsGrid")->isVisible());
        QCOMPARE(driver.find("habitsGrid")->accessibleDescription(), habits);
    }

    void aSheetInWhichThePairsTakeTurnsIsSettledInThePreview()
    {
        const Sandbox files;
        QByteArray sheet = "game,player,opponent\n";
        for (const QByteArray move : {"rock", "paper", "scissors"}) {
            for (const QByteArray game : {"1", "2", "3", "4"})
                sheet += game + ',' + move + ",rock\n";
        }
        WindowDriver driver;
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.chooseFromMenu("habitsFromFiles", "historyRooms");
        driver.pickFile(files.write(u"class.csv"_s, sheet));
        QTRY_COMPARE(driver.text("importReport"), u"12 rounds in 3 games."_s);
        driver.choose("role1", static_cast<int>(Role::Game) + 1);
        QTRY_COMPARE(driver.text("importReport"), u"12 rounds in 4 games."_s);
        driver.click("confirmImport");
        QTRY_VERIFY(driver.find("habitsGrid")
                        ->accessibleDescription()
                        .contains(u"P(Scissors | Rock, then Paper) = 4/4"));
        QVERIFY(HistoryStore(driver.historyPath()).summaries().empty());
    }
};

REGISTER_TEST(RoomPageTest)
#include "room_page_test.moc"
