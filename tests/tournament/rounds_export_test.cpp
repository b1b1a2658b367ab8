#include "game_files/game_file.h"
#include "history/game_import.h"
#include "history/history_store.h"
#include "support/must.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "tournament/archive.h"
#include "tournament/report.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Exports a tournament's rounds, and imports them into a history.
class RoundsExportTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { markChildProcesses(); }

    void matchesKeepTheirRulesBotsAndForfeits_data()
    {
        QTest::addColumn<CsvStyle>("style");
        QTest::addColumn<Scoring>("scoring");
        QTest::addColumn<Variant>("variant");
        QTest::newRow("English") << CsvStyle::EnglishSheet << Scoring::Streak << Variant::Classic;
        QTest::newRow("Portuguese")
            << CsvStyle::PortugueseSheet << Scoring::Simple << Variant::Spock;
    }

    void matchesKeepTheirRulesBotsAndForfeits()
    {
        QFETCH(const CsvStyle, style);
        QFETCH(const Scoring, scoring);
        QFETCH(const Variant, variant);
        // The first bot wins two rounds against Rock, and then exits.
        Plan plan = planOf({mockBot("exits.py"), u"rock"_s, u"cycle"_s});
        plan.rules = {variant, Length::Rounds, 20, scoring};
        const Played played = runToEnd(plan, 1);

        const std::vector<StoredMatch> matches = imported(plan, played, style);
        QCOMPARE(matches.size(), 3);
        int forfeited = 0;
        for (std::size_t index = 0; index < matches.size(); ++index) {
            const MatchRecord &record = played.records[index];
            const StoredMatch &stored = matches[index];
            QVERIFY(stored.match.rules() == plan.rules);
            QCOMPARE(stored.match.result(), record.replay(plan.rules).result());
            QCOMPARE(stored.info.revision, unknownRevision);
            for (const Seat seat : bothSeats) {
                const int entrant = record.pairing.entrants[seat];
                const PlayerRef &bot = plan.entrants[entrant];
                QVERIFY(stored.info.players[seat]
                        == (bot.botInfo() ? bot : bot.withName(played.names[entrant])));
                QCOMPARE(stored.match.tally(seat).score,
                         record.replay(plan.rules).tally(seat).score);
                QCOMPARE(stored.info.forfeits[seat], Fault::toText(record.sides[seat].fault));
            }
            if (record.sides[Seat::One].fault) {
                QCOMPARE(winnerOf(must(stored.match.result())), Seat::Two);
                ++forfeited;
            }
        }
        QCOMPARE(forfeited, 2);
    }

    void voidRoundsScoreNothingAfterAnImport()
    {
        Plan plan = planOf({u"rock"_s, u"cycle"_s});
        plan.rules.count = 10;
        const PerSeat<Move> win{Move::Rock, Move::Scissors};
        const MatchRecord whole{.pairing = {{0, 1}}, .moves = {win, win, win}, .voidRounds = 7};
        MatchRecord forfeited{.pairing = {{0, 1}, 1}, .moves = {win}, .voidRounds = 4};
        forfeited.sides[Seat::Two].fault = Fault{.kind = Fault::Kind::Exited, .round = 6};

        const std::vector<StoredMatch> matches =
            imported(plan, {.names = {u"rock"_s, u"cycle"_s}, .records = {whole, forfeited}});
        QCOMPARE(matches.size(), 2);
        QCOMPARE(matches[0].match.rules().count, 3);
        QCOMPARE(matches[0].match.tally(Seat::One).score, 1 + 2 + 3);
        QCOMPARE(matches[1].match.tally(Seat::One).score, 1 + 5);
        QCOMPARE(matches[1].match.tally(Seat::Two).score, -1 - 5);
    }

    void aTableBotKeepsItsTable()
    {
        Plan plan = planOf({dataPath(u"../../resources/bots/sore-loser.jokenpo"_s), u"rock"_s});
        plan.rules.variant = Variant::Spock;
        const std::vector<StoredMatch> matches = imported(plan, runToEnd(plan));
        QCOMPARE(matches.size(), 1);
        const BotTable *table = matches.front().info.players[Seat::One].table();
        QVERIFY(table && *table == *plan.entrants.front().table());
    }

    void importingAgainAddsNothing()
    {
        // Every game of a pair has the same moves, and must still count as a match of its own.
        Plan plan = planOf({u"rock"_s, u"rock"_s, u"cycle"_s});
        plan.games = 2;
        const Played played = runToEnd(plan);
        HistoryStore store(m_folder.path(u"history.sqlite"_s));
        QCOMPARE(store.merge(imported(plan, played)).added, 6);
        QCOMPARE(store.merge(imported(plan, played, CsvStyle::PortugueseSheet)).added, 0);

        const Archive archive{plan, Roster(3), {played.records.begin(), played.records.end()}};
        const Archive reopened = must(Archive::fromBytes(archive.toBytes()));
        const Played saved{played.names, {reopened.records.begin(), reopened.records.end()}, {}};
        QCOMPARE(store.merge(imported(reopened.plan, saved)).added, 0);

        plan.rules.scoring = Scoring::Simple;
        QCOMPARE(store.merge(imported(plan, runToEnd(plan))).added, 6);
    }

    void aMatchForfeitedBeforeItsFirstRoundIsLeftOut()
    {
        const Plan plan = planOf({u"rock"_s, u"cycle"_s, mockBot("will_not_start")});
        const std::vector<StoredMatch> matches = imported(plan, runToEnd(plan));
        QCOMPARE(matches.size(), 1);
        QCOMPARE(matches.front().info.players[Seat::Two].toText(), u"cycle"_s);
    }

private:
    [[nodiscard]] std::vector<StoredMatch> imported(const Plan &plan, const Played &played,
                                                    CsvStyle style = CsvStyle::EnglishSheet) const
    {
        const QString path = m_folder.path(u"rounds.csv"_s);
        CsvWriter::save(path, style, [&](CsvWriter &writer) {
            writeRoundsCsv(writer, played.archive(plan), played.names);
        });
        GameFile file = GameFile::read(path);
        return GameImport::matchesIn(file);
    }

    Sandbox m_folder;
};

REGISTER_TEST(RoundsExportTest)
#include "rounds_export_test.moc"
