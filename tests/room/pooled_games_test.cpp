#include "core/bet.h"
#include "core/move_letters.h"
#include "history/backup.h"
#include "room/pooled_games.h"
#include "support/room_host.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class PooledGamesTest : public QObject
{
    Q_OBJECT

    using After = PooledGames::After;

    /// Everybody goes round Rock, Paper, Scissors against Rock.
    static StoredRoom cyclingRoom(int players)
    {
        RoomPlayer player{.name = u"=Jade Otter"_s,
                          .bet = Match({Variant::Classic, Length::Rounds, betRounds})};
        for (int round = 0; round < betRounds; ++round)
            player.bet.play(allMoves.at(round % 3), Move::Rock);
        return {.id = u"cycling"_s, .code = "code", .players = QList<RoomPlayer>(players, player)};
    }

private slots:
    void theTableCountsWithinEachGame()
    {
        const PooledGames games(cyclingRoom(2));
        const Breakdown table = games.table(After::OwnLastTwo);
        QCOMPARE(table.rows.size(), 6);
        QCOMPARE(table.rows[0].counts, (std::vector{0, 0, 20}));
        QCOMPARE(PooledGames::formula(table, games.strongestCell(table)),
                 u"P(Scissors | Rock, then Paper) = 20/20 = 100%"_s);
        QVERIFY(games.finding(After::OwnLastTwo, {}).contains(u"the room threw the third 100% of"));
        QCOMPARE(games.table(After::TheirMove).rows[0].counts, (std::vector{18, 20, 20}));
        QCOMPARE(PooledGames::formula(PooledGames().table(After::Result), {}), QString());
        QVERIFY(PooledGames().finding(After::Result, {}).contains(u"could be luck"));
    }

    void diceSeldomShowAHabit()
    {
        const PooledGames games(cyclingRoom(30));
        const auto showsHabit = [](const PooledGames &some, After cue) {
            return some.finding(cue, some.strongestCell(some.table(cue))).contains(u"beyond luck");
        };
        QVERIFY(showsHabit(games, After::OwnMove));
        QVERIFY(!showsHabit(games, After::TheirMove));
        int habits = 0;
        for (Seed seed = 0; seed < 100; ++seed) {
            const PooledGames dice = games.dice(seed);
            QCOMPARE(dice.log().rounds(), 900);
            habits += showsHabit(dice, After::OwnMove) ? 1 : 0;
        }
        QCOMPARE_LE(habits, 5);
    }

    void anExportPoolsAsItsRoomDoes()
    {
        const Sandbox files;
        const StoredRoom room = cyclingRoom(3);
        const QString path = files.path(u"room.csv"_s);
        CsvWriter::save(path, CsvStyle::PortugueseSheet,
                        [&](CsvWriter &csv) { writeRoomGames(room, csv); });
        QVERIFY(readFile(path).contains("'=Jade"));
        const PooledGames read = PooledGames::fromFiles(
            {{path, {}}, {files.write(u"five.csv"_s, "player,opponent\nspock,rock\n"), {}}});
        QCOMPARE(read.log().games(), 3);
        QCOMPARE(read.table(After::Result).rows[0].counts,
                 PooledGames(room).table(After::Result).rows[0].counts);
        QCOMPARE(read.warnings().size(), 1);
    }

    void aBackupThatAloneHasARoomIsKept()
    {
        const Sandbox files;
        HistoryStore store(files.path(u"history.sqlite"_s));
        const QString backup = files.path(u"backup.sqlite"_s);
        store.writeRooms([](RoomQueries rooms) { rooms.put(cyclingRoom(1)); });
        Backup::save(store.path(), backup);
        store.writeRooms([](RoomQueries rooms) { rooms.remove(u"cycling"_s); });
        QVERIFY_THROWS_EXCEPTION(Error, Backup::save(store.path(), backup));
    }

    void aDamagedRoomIsAnError()
    {
        const QByteArray content = cyclingRoom(1).content();
        for (const QByteArray &damaged :
             {content.chopped(9), QByteArray(content).replace("RRPR", "RRPX")})
            QVERIFY_THROWS_EXCEPTION(Error, StoredRoom().readContent(damaged));
    }
};

REGISTER_TEST(PooledGamesTest)
#include "pooled_games_test.moc"
