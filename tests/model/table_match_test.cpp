#include "bots/any_table.h"
#include "history/backup.h"
#include "history/game_import.h"
#include "history/history_csv.h"
#include "model/history/replay.h"
#include "players/table_file.h"
#include "support/game_fixture.h"
#include "support/must.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Matches against a table bot, while its file changes under them.
class TableMatchTest : public QObject
{
    Q_OBJECT

    static constexpr QStringView opening = u"RPSSPRRPSP";
    static constexpr QStringView sequel = u"SSRPRPPSRRSPSRPPRSSR";

    Sandbox m_folder;
    const QString m_path =
        m_folder.path(isOnLinux() ? u"a, b; \"c\".jokenpo"_s : u"a, b; c.jokenpo"_s);
    const BotTable m_table = anyTable(8);

    static BotTable always(Move move)
    {
        BotTable::Row row{};
        row.at(static_cast<std::size_t>(move)) = 1;
        return {{}, row, {row}};
    }

    static Move lastReply(GameFixture &game)
    {
        return game.match().rounds().back().moves[Seat::Two];
    }

    /// Plays the opening against `bot`, and returns the match's id.
    static QString begin(GameFixture &game, const PlayerRef &bot)
    {
        game.model.setup.setPlayer(Seat::Two, bot);
        game.play(opening);
        return game.model.writer.store().summaries().front().info.id;
    }

    /// Checks that the match goes on in `game` as if it had never stopped.
    void verifyResumes(GameFixture &game, const QString &id) const
    {
        GameFixture unbroken;
        begin(unbroken, PlayerRef::tableBot(m_table));
        unbroken.play(sequel);

        QCOMPARE(game.resume(id), QString());
        game.play(sequel);
        QVERIFY(std::ranges::equal(game.match().rounds(), unbroken.match().rounds(), {},
                                   &Round::moves, &Round::moves));
        QCOMPARE(game.model.match.session().config().players.nameOf(Seat::Two), u"Zé"_s);
        QVERIFY(!game.model.match.hasPendingSetup());
    }

private slots:
    void init() { TableFile{u"Zé"_s, m_table}.save(m_path); }

    void resumesAfterTheFileHasChanged()
    {
        GameFixture game;
        const QString id = begin(game, PlayerRef::fromFile(m_path));
        TableFile{u"Other"_s, always(Move::Rock)}.save(m_path);
        game.model.match.newMatch();
        verifyResumes(game, id);
    }

    void resumesATableThatNeverHadAFile()
    {
        GameFixture game;
        const QString id = begin(game, PlayerRef::tableBot(m_table).withName(u"Zé"_s));
        game.model.match.newMatch();
        verifyResumes(game, id);
    }

    void resumesFromAnExportAfterTheFileHasGone()
    {
        GameFixture first;
        const QString id = begin(first, PlayerRef::fromFile(m_path));
        QVERIFY(QFile::remove(m_path));
        for (const CsvStyle style :
             {CsvStyle::Plain, CsvStyle::EnglishSheet, CsvStyle::PortugueseSheet}) {
            const QString csvPath = m_folder.path(u"export.csv"_s);
            CsvWriter::save(csvPath, style, [&](CsvWriter &csv) {
                HistoryCsv::write(first.model.writer.store(), csv);
            });
            GameFixture second;
            GameFile file = GameFile::read(csvPath);
            second.model.writer.store().merge(GameImport::matchesIn(file));
            verifyResumes(second, id);
        }
    }

    void resumesFromABackupAfterTheFileHasGone()
    {
        GameFixture first;
        const QString id = begin(first, PlayerRef::fromFile(m_path));
        QVERIFY(QFile::remove(m_path));
        const QString backup = m_folder.path(u"backup.sqlite"_s);
        Backup::save(first.model.writer.store().path(), backup);
        GameFixture second;
        Backup::restore(second.model.writer.store().path(), backup);
        verifyResumes(second, id);
    }

    void replaysAfterTheFileHasGone()
    {
        GameFixture game;
        const QString id = begin(game, PlayerRef::fromFile(m_path));
        QVERIFY(QFile::remove(m_path));
        Replay replay(game.model.preferences);
        replay.open(game.model.writer.store().load(id));
        replay.seek(replay.lastPosition());
        waitForTasks();
        QCOMPARE(replay.presenter().shown().roundCount(), opening.size());
        const PlayerRef &bot = replay.presenter().config().players[Seat::Two];
        QCOMPARE(bot.displayName(), u"Zé"_s);
        QVERIFY(bot.table() && *bot.table() == m_table);
    }

    void eachNewMatchReadsTheFileAgain()
    {
        TableFile{{}, always(Move::Rock)}.save(m_path);
        GameFixture game;
        begin(game, PlayerRef::fromFile(m_path));
        TableFile{{}, always(Move::Paper)}.save(m_path);
        game.play(u"R");
        QCOMPARE(lastReply(game), Move::Rock);

        game.model.match.newMatch();
        game.play(u"R");
        QCOMPARE(lastReply(game), Move::Paper);
        QVERIFY(!game.model.match.hasPendingSetup());

        QVERIFY(QFile::remove(m_path));
        game.model.match.newMatch();
        QTRY_VERIFY(game.match().isOver());
        QVERIFY(must(game.model.match.session().faults()[Seat::Two])
                    .reason()
                    .contains(u"there is no such file"));
    }

    void choosingAnEditedFileAgainSeatsItsNewTable()
    {
        GameFixture game;
        for (const Move move : {Move::Rock, Move::Scissors}) {
            TableFile{{}, always(move)}.save(m_path);
            game.model.setup.setPlayer(Seat::Two, PlayerRef::fromFile(m_path));
        }
        game.play(u"R");
        QCOMPARE(lastReply(game), Move::Scissors);
    }
};

REGISTER_TEST(TableMatchTest)
#include "table_match_test.moc"
