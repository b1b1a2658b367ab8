#include "game_files/text_file.h"
#include "history/game_import.h"
#include "history/history_csv.h"
#include "history/match_lock.h"
#include "support/history.h"
#include "support/moves.h"
#include "support/sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QProcess>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

HistoryStore::Merged import(HistoryStore &store, const QString &path)
{
    GameFile file = GameFile::read(path);
    return store.merge(GameImport::matchesIn(file));
}

} // namespace

class HistoryStoreTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_path;

private slots:

    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_path = m_sandbox->path(isOnLinux() ? u"a folder? #1/history.sqlite"_s
                                             : u"a folder #1/history.sqlite"_s);
    }

    void readingMakesNoFileAndWritingMakesOneWithNoFileBesideIt()
    {
        HistoryStore store(m_path);
        QVERIFY(store.summaries().empty());
        QVERIFY(!QFileInfo::exists(m_path));
        store.merge({anyMatch(1)});
        QCOMPARE(OtherProgram(m_path).run("PRAGMA journal_mode"), u"delete"_s);
        QCOMPARE(QFileInfo(m_path).dir().entryList(QDir::Files), QStringList{u"history.sqlite"_s});
    }

    void aMatchComesBackAsItWasSaved()
    {
        HistoryStore store(m_path);
        for (Seed seed = 0; seed < 40; ++seed) {
            const StoredMatch stored = anyMatch(seed);
            Match growing(stored.match.rules());
            for (const Round &round :
                 std::span(stored.match.rounds()).first(stored.match.roundCount() / 2))
                growing.play(round.moves[Seat::One], round.moves[Seat::Two]);
            store.save(stored.info, growing);
            store.save(stored.info, stored.match, stored.memory);

            const StoredMatch loaded = store.load(stored.info.id);
            QCOMPARE(loaded.info, stored.info);
            QCOMPARE(loaded.memory, stored.memory);
            QCOMPARE(loaded.match.rules(), stored.match.rules());
            QCOMPARE(loaded.match.rounds(), stored.match.rounds());
            QCOMPARE(loaded.match.result(), stored.match.result());
            QCOMPARE(store.summaries().front().scores[Seat::Two],
                     stored.match.tally(Seat::Two).score);
        }
        store.remove({anyMatch(3).info.id});
        QCOMPARE(store.summaries().size(), 39);
        QCOMPARE(OtherProgram(m_path).run("SELECT count(DISTINCT match) FROM moves"), 39);
    }

    void exportThenImportLosesNothingAndTwiceAddsNothing_data()
    {
        QTest::addColumn<CsvStyle>("style");
        QTest::newRow("plain") << CsvStyle::Plain;
        QTest::newRow("English") << CsvStyle::EnglishSheet;
        QTest::newRow("Portuguese") << CsvStyle::PortugueseSheet;
    }

    void exportThenImportLosesNothingAndTwiceAddsNothing()
    {
        QFETCH(const CsvStyle, style);
        HistoryStore store(m_path);
        for (Seed seed = 0; seed < 30; ++seed)
            store.merge({anyMatch(seed)});
        const QString file = m_sandbox->path(u"export.csv"_s);
        CsvWriter::save(file, style, [&](CsvWriter &csv) { HistoryCsv::write(store, csv); });
        QVERIFY(readFile(file).contains("'=1+1"));
        QCOMPARE(readFile(file).contains("'007"), style != CsvStyle::Plain);
        QCOMPARE(readFile(file).startsWith("\xef\xbb\xbfgame;round;"),
                 style == CsvStyle::PortugueseSheet);

        HistoryStore other(m_sandbox->path(u"other.sqlite"_s));
        QCOMPARE(import(other, file).added, 30);
        QVERIFY(other.summaries() == store.summaries());
        QVERIFY(exported(other.path()) == exported(m_path));
        QCOMPARE(import(other, file).added, 0);
        QCOMPARE(import(store, file).known, 30);
    }

    void anExportOfTheFirstReleaseImportsWithItsBotRevision()
    {
        HistoryStore store(m_path);
        import(store, dataPath(u"history-format-1.csv"_s));
        QCOMPARE(exported(m_path), exportOfFormatOne());
    }

    void aMatchWhoseMemoryIsLostKeepsItsMovesButNotItsRevision_data()
    {
        QTest::addColumn<QByteArray>("memory");
        QTest::newRow("a later row came first") << "above"_ba;
        QTest::newRow("a move of the other variant") << "0:0:RK"_ba;
        QTest::newRow("past the last round") << "2:2:"_ba;
        QTest::newRow("out of order") << "1:1:/0:0:RP"_ba;
        QTest::newRow("knows rounds to come") << "0:1:"_ba;
        QTest::newRow("too many rounds")
            << QByteArray("0:0:" + "RP"_ba.repeated(maxRememberedRounds + 1));
    }

    void aMatchWhoseMemoryIsLostKeepsItsMovesButNotItsRevision()
    {
        QFETCH(const QByteArray, memory);
        HistoryStore store(m_path);
        import(store,
               m_sandbox->write(u"a.csv"_s,
                                "player,opponent,match_id,bot_revision,bot_memory\nrock,paper,x,2,"
                                    + memory));
        const StoredMatch stored = store.load(u"x"_s);
        QCOMPARE(stored.match.roundCount(), 1);
        QCOMPARE(stored.info.revision, unknownRevision);
    }

    void gamesWithNoIdAreKnownAgainButNotConfused()
    {
        HistoryStore store(m_path);
        const QByteArray twins =
            "game,player,opponent\n1,rock,paper\n1,rock,rock\n2,rock,paper\n2,rock,rock\n";
        QCOMPARE(import(store, m_sandbox->write(u"a.csv"_s, twins)).added, 2);
        QCOMPARE(import(store, m_sandbox->write(u"b.csv"_s, twins + "3,paper,paper\n")).added, 1);
        QCOMPARE(import(store, dataPath(u"imports/clean.csv"_s)).added, 1);
        QCOMPARE(import(store, dataPath(u"imports/excel-pt-br.csv"_s)).added, 0);
    }

    void anExportWithRetitledHeadingsKeepsItsSettings()
    {
        HistoryStore store(m_path);
        import(store, dataPath(u"imports/export-retitled.csv"_s));
        const StoredMatch stored = store.load(u"11111111-2222-4333-8444-555555555555"_s);
        QCOMPARE(stored.match.rules(), (MatchRules{Variant::Classic, Length::BestOf, 1}));
        QCOMPARE(stored.info.started.date(), QDate(2025, 3, 4));
    }

    void anExportIsReadWhateverItsNumberOfGames()
    {
        QByteArray content = exported(m_path);
        const QByteArray ending = ",1,rock,paper" + ","_ba.repeated(content.count(',') - 3) + '\n';
        for (int game = 0; game <= GameFile::maxGames; ++game)
            content += QByteArray::number(game) + ending;
        QCOMPARE(GameFile::read(m_sandbox->write(u"a.csv"_s, content)).games.size(),
                 GameFile::maxGames + 1);
    }

    void aLongerCopyExtendsAMatchAndAnEditedOneIsKeptBesideIt()
    {
        HistoryStore store(m_path);
        const auto rounds = [&](const QByteArray &moves) {
            return import(store, m_sandbox->write(u"a.csv"_s,
                                                  "player,opponent,finished,match_id\n"
                                                      + QByteArray(moves).replace("\n", ",no,x\n")))
                .added;
        };
        QCOMPARE(rounds("rock,rock\n"), 1);
        QCOMPARE(rounds("rock,rock\npaper,rock\n"), 1);
        QCOMPARE(rounds("rock,rock\n"), 0);
        QCOMPARE(store.summaries().size(), 1);
        QCOMPARE(rounds("paper,rock\n"), 1);
        QCOMPARE(rounds("paper,rock\n"), 0);
        QCOMPARE(store.load(u"x"_s).match.roundCount(), 2);
    }

    void aFinishedMatchIsExtendedOnlyIfItWasNeverPlayedHere()
    {
        HistoryStore store(m_path);
        for (const QByteArray &row : {"rock,paper,yes,x,\n"_ba, "rock,paper,yes,y,s1\n"_ba}) {
            for (const int rounds : {1, 2})
                import(store,
                       m_sandbox->write(u"a.csv"_s, "player,opponent,finished,match_id,seed\n"
                                                        + row.repeated(rounds)));
        }
        QCOMPARE(store.load(u"x"_s).match.roundCount(), 2);
        QCOMPARE(store.load(u"y"_s).match.roundCount(), 1);
        QCOMPARE(store.summaries().size(), 3);
    }

    void swappingAnExportSwapsAllOfASide()
    {
        GameFile file = GameFile::parse("player,opponent,player_name,opponent_name,opponent_bot,"
                                        "match_id\nrock,paper,Ana,,cycle,x",
                                        {.swapsSides = true});
        const StoredMatch swapped = GameImport::matchesIn(file).front();
        QCOMPARE(swapped.info.players,
                 (Players{PlayerRef::builtIn("cycle"), PlayerRef::person(u"Ana"_s)}));
        QCOMPARE(swapped.match.rounds().front().moves[Seat::One], Move::Paper);
    }

    void aGameTooLongForOneMatchBecomesSeveral()
    {
        GameFile file = GameFile::parse(QByteArray("rock,paper\n").repeated(maxRounds + 1));
        const std::vector<StoredMatch> matches = GameImport::matchesIn(file);
        QCOMPARE(matches.size(), 2);
        QCOMPARE(matches.back().match.roundCount(), 1);
    }

    void anExportIsImportedPastTheLimitsOfOtherFiles()
    {
        // Many parts long, with line breaks inside quotes wherever a part may end.
        const StoredMatch stored =
            storedMatch(PlayerRef::person(u"Zé"_s), PlayerRef::external(u"/a\nb.py"_s),
                        QString(maxRounds, u'R'), QString(maxRounds, u'P'));
        HistoryStore store(m_path);
        store.merge({stored, anyMatch(1)});
        const QString file = m_sandbox->write(u"export.csv"_s, exported(m_path));
        HistoryStore other(m_sandbox->path(u"other.sqlite"_s));
        QCOMPARE(import(other, file).added, 2);
        QVERIFY(exported(other.path()) == readFile(file));

        const QByteArray blankLines = QByteArray(200, '\n') + ",,,,,,,,,,,,,,,,,,,\n";
        m_sandbox->write(u"export.csv"_s,
                         readFile(file) + blankLines.repeated(TextFile::maxLines / 200));
        QCOMPARE(import(other, file).known, 2);
    }

    void theExportOfAnEmptyHistoryImportsAsNothing()
    {
        HistoryStore store(m_path);
        QCOMPARE(import(store, m_sandbox->write(u"export.csv"_s, exported(m_path))).added, 0);
    }

    void aCancelledImportChangesNothing()
    {
        HistoryStore store(m_path);
        const Progress cancelHalfWay([](double share) { return share < 0.5; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, store.merge({anyMatch(1), anyMatch(2)}, cancelHalfWay));
        QVERIFY(store.summaries().empty());
    }

    void thousandsOfMatchesAreListedAndVisitedOnceEach()
    {
        std::vector<StoredMatch> matches(4100);
        std::ranges::generate(matches, [] { return storedMatch({}, {}, u"R", u"P"); });
        HistoryStore store(m_path);
        store.merge(matches);
        store.remove({matches[2000].info.id, matches[2100].info.id});
        QCOMPARE(store.summaries().size(), 4098);
        QSet<QString> visited;
        store.visitAll([&](const StoredMatch &stored) { visited << stored.info.id; });
        QCOMPARE(visited.size(), 4098);
    }

    void aDamagedMatchIsNamedPassedOverAndRepairedByImport_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("no move") << "UPDATE moves SET letters = 'RPXP' WHERE match = 1"_ba;
        QTest::newRow("another move") << "UPDATE moves SET letters = 'RPPP' WHERE match = 1"_ba;
        QTest::newRow("half a round") << "UPDATE moves SET letters = 'RPR' WHERE match = 1"_ba;
        QTest::newRow("no moves") << "DELETE FROM moves WHERE match = 1"_ba;
    }

    void aDamagedMatchIsNamedPassedOverAndRepairedByImport()
    {
        QFETCH(const QByteArray, damage);
        const StoredMatch victim =
            storedMatch(PlayerRef::person(u"Ana"_s), PlayerRef::builtIn("cycle"), u"RR", u"PP");
        HistoryStore store(m_path);
        store.merge({victim, anyMatch(1), anyMatch(2)});
        const QByteArray before = exported(m_path);
        OtherProgram(m_path).run(damage.constData());

        int visited = 0;
        const QStringList damaged = store.visitAll([&](const StoredMatch &) { ++visited; });
        QCOMPARE(visited, 2);
        QCOMPARE(damaged.size(), 1);
        QVERIFY(damaged.front().contains(u"Ana vs Cycle")
                && damaged.front().contains(victim.info.id));
        QVERIFY_THROWS_EXCEPTION(Error, store.load(victim.info.id));

        QCOMPARE(import(store, m_sandbox->write(u"export.csv"_s, before)).repaired, 1);
        QCOMPARE(exported(m_path), before);
    }

    void twoContinuationsOfOneMatchAreBothKept()
    {
        HistoryStore store(m_path);
        const MatchInfo info = anyMatch(1).info;
        QCOMPARE(store.save(info, played({}, u"RP", u"SS")), info.id);
        QCOMPARE(store.save(info, played({}, u"RPR", u"SSR")), info.id);
        const QString otherId = store.save(info, played({}, u"RPS", u"SSP"));
        QCOMPARE(store.load(info.id).match.rounds(), played({}, u"RPR", u"SSR").rounds());
        QCOMPARE(store.load(otherId).match.rounds(), played({}, u"RPS", u"SSP").rounds());
    }

    void anotherComputersLockOnAMatchExpires()
    {
        QVERIFY(QDir().mkpath(QFileInfo(m_path).path()));
        QFile lock(m_sandbox->write(QFileInfo(m_path).dir().dirName()
                                        + u"/playing-%1.lock"_s.arg(idFromContent("x")),
                                    "4242\njokenpo\nanother-computer\n"));
        QVERIFY(!MatchLock(m_path, u"x"_s).tryLock());
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-30),
                                 QFile::FileModificationTime));
        lock.close();
        MatchLock ours(m_path, u"x"_s);
        QVERIFY(ours.tryLock());

        // The lock of a window that runs here holds at any age.
        SKIP_UNLESS_LINUX("On Windows a held lock cannot even be opened, to make it older.");
        QVERIFY(lock.open(QIODevice::Append));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addDays(-30),
                                 QFile::FileModificationTime));
        QVERIFY(!MatchLock(m_path, u"x"_s).tryLock());
    }
};

REGISTER_TEST(HistoryStoreTest)
#include "history_store_test.moc"
