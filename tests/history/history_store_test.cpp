#include "history/game_import.h"
#include "history/history_csv.h"
#include "support/history.h"
#include "support/must.h"
#include "support/sandbox.h"

#include <QProcess>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

template <typename Work>
std::optional<HistoryError::Kind> errorOf(Work work)
{
    try {
        work();
        return std::nullopt;
    } catch (const HistoryError &error) {
        return error.kind;
    }
}

HistoryStore::Merged import(HistoryStore &store, const QString &path)
{
    GameFile file = GameFile::read(path);
    return store.merge(GameImport::matchesIn(file));
}

/// Saves a round at a time, and prints each round's number once it is saved, until it is killed.
void playUntilKilled(const QString &path)
{
    HistoryStore store(path);
    StoredMatch stored{{.id = u"endless"_s, .started = QDateTime::currentDateTimeUtc()}, Match()};
    while (!stored.match.isOver()) {
        stored.match.play(allMoves[stored.match.roundCount() % 3], Move::Rock);
        store.save(stored.info, stored.match);
        std::printf("%d\n", stored.match.roundCount());
        std::fflush(stdout);
    }
}

} // namespace

class HistoryStoreTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_path;

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("PLAY_INTO"))
            playUntilKilled(qEnvironmentVariable("PLAY_INTO"));
    }

    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_path = m_sandbox->path(u"a folder? #1/history.sqlite"_s);
    }

    void readingMakesNoFileAndWritingMakesOneInWalMode()
    {
        HistoryStore store(m_path);
        QVERIFY(store.summaries().empty());
        QVERIFY(!QFileInfo::exists(m_path));
        store.merge({anyMatch(1)});
        QCOMPARE(OtherProgram(m_path).run("PRAGMA journal_mode"), u"wal"_s);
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
            store.save(stored.info, stored.match);

            const StoredMatch loaded = must(store.load(stored.info.id));
            QCOMPARE(loaded.info, stored.info);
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

    void everySavedRoundOutlivesAKill()
    {
        QProcess player;
        player.setEnvironment(QProcess::systemEnvironment() << u"PLAY_INTO="_s + m_path);
        player.start(QCoreApplication::applicationFilePath());
        QByteArray said;
        while (said.count('\n') < 600 && player.waitForReadyRead())
            said += player.readAll();
        player.kill();
        player.waitForFinished();
        const int lastSaid = (said + player.readAll()).trimmed().split('\n').back().toInt();
        QCOMPARE_GT(lastSaid, 500);
        QCOMPARE_GE(must(HistoryStore(m_path).load(u"endless"_s)).match.roundCount(), lastSaid);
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
        QCOMPARE(HistoryCsv::save(m_path, file, style), QString());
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
        QCOMPARE(must(store.load(u"x"_s)).match.roundCount(), 2);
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

    void aDamagedFileIsSetAsideWhole_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("its header") << 0;
        QTest::newRow("its pages") << 4096;
    }

    void aDamagedFileIsSetAsideWhole()
    {
        QFETCH(const int, from);
        HistoryStore(m_path).merge({anyMatch(1)});
        QByteArray damaged = readFile(m_path);
        std::fill(damaged.begin() + from, damaged.end(), 'x');
        m_sandbox->write(u"a folder? #1/history.sqlite"_s, damaged);

        HistoryStore store(m_path);
        QCOMPARE(errorOf([&] { store.summaries(); }), HistoryError::Kind::Damaged);
        QString aside;
        store.onSetAside = [&](const QString &path) { aside = path; };
        store.merge({anyMatch(2)});
        QCOMPARE(readFile(aside), damaged);
        QCOMPARE(store.summaries().size(), 1);
    }

    void aNewerFileIsLeftUntouched()
    {
        HistoryStore(m_path).merge({anyMatch(1)});
        OtherProgram(m_path).run("PRAGMA user_version = 99");
        OtherProgram(m_path).run("PRAGMA journal_mode = DELETE");
        const QByteArray before = readFile(m_path);
        HistoryStore store(m_path);
        store.onSetAside = [](const QString &) { QFAIL("It was moved."); };
        QCOMPARE(errorOf([&] { store.merge({anyMatch(2)}); }), HistoryError::Kind::Newer);
        QCOMPARE(errorOf([&] { store.summaries(); }), HistoryError::Kind::Newer);
        QCOMPARE(readFile(m_path), before);
    }

    void formatOneOpensWhole()
    {
        m_sandbox->write(u"a folder? #1/history.sqlite"_s,
                         readFile(dataPath(u"history-format-1.sqlite"_s)));
        QCOMPARE(exported(m_path), readFile(dataPath(u"history-format-1.csv"_s)));
        HistoryStore store(m_path);
        QCOMPARE(store.openMatches().size(), 1);
        QCOMPARE(store.tournaments().size(), 1);
    }
};

QTEST_GUILESS_MAIN(HistoryStoreTest)
#include "history_store_test.moc"
