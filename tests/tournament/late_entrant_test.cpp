#include "support/must.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class LateEntrantTest : public QObject
{
    Q_OBJECT

    Sandbox m_files;

    /// A bot that plays by its seed, and leaves a mark each time that it starts.
    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called for its effect too.
    QString writeBot(const QString &name, const QByteArray &comment = {}) const
    {
        return m_files.write(name, "import random, sys # " + comment
                                       + "\n"
                                         "open('"
                                       + m_files.path(u"starts"_s).toUtf8()
                                       + "', 'a').write('x')\n"
                                         "for line in sys.stdin:\n"
                                         "    if line.startswith('rps'): print('ready Same')\n"
                                         "    if line.startswith('match'): random.seed(line)\n"
                                         "    if line.startswith('move'): "
                                         "print(random.choice(['rock', 'paper', 'scissors']))\n");
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): it is called for its effect too.
    qsizetype takeStarts() const
    {
        const qsizetype starts = QFileInfo(m_files.path(u"starts"_s)).size();
        m_files.write(u"starts"_s, "");
        return starts;
    }

    static Archive stored(const Plan &plan, const Played &played)
    {
        return must(Archive::fromBytes(played.archive(plan).toBytes()));
    }

    static bool haveSameMatches(const Played &one, const Played &two)
    {
        return std::ranges::equal(one.records, two.records, [](const auto &a, const auto &b) {
            return a.pairing.entrants == b.pairing.entrants && a.moves == b.moves
                   && a.sides[Seat::One].score == b.sides[Seat::One].score;
        });
    }

private slots:
    void initTestCase() { markChildProcesses(); }

    void onlyALateOrCorrectedEntrantPlays()
    {
        const auto student = [this](const QString &name, const QByteArray &comment = {}) {
            writeBot(name + "/bot.py"_L1, comment);
            return entryOf(name, m_files.path(name), u"bot.py"_s);
        };
        Plan plan = planOf({});
        plan.entrants = {student(u"Ana"_s), student(u"Bia"_s), student(u"Caio"_s)};
        const Archive first = stored(plan, runToEnd(plan));
        takeStarts();

        plan.entrants.prepend(student(u"Davi"_s));
        const Played withLate = runToEnd(plan, 0, first);
        QCOMPARE(withLate.reused, 3);
        QCOMPARE(takeStarts(), 1 + 2 * 3);
        QVERIFY(haveSameMatches(withLate, runToEnd(plan)));

        const Archive second = stored(plan, withLate);
        plan.entrants[2] = student(u"Bia"_s, "corrected");
        QCOMPARE(runToEnd(plan, 0, second).reused, 3);
    }

    void anIsolatedFileKeepsItsMatchesUntilItOrAHelperChanges()
    {
        SKIP_WITHOUT_SANDBOX();
        m_files.write(u"helper.py"_s, "");
        Plan plan = planOf({m_files.write(u"a.py"_s, mockPython("import helper")), u"rock"_s});
        plan.isolatesBots = true;
        const Archive first = stored(plan, runToEnd(plan));
        QCOMPARE(runToEnd(plan, 0, first).reused, 1);

        Plan unisolated = plan;
        unisolated.isolatesBots = false;
        QCOMPARE(runToEnd(unisolated, 0, first).reused, 0);
        m_files.write(u"helper.py"_s, "# changed");
        QCOMPARE(runToEnd(plan, 0, first).reused, 0);
    }

    void aForfeitThatAnEarlierReleaseStoredGetsTodaysWorth()
    {
        const Plan plan = planOf({mockBot("exits.py"), u"rock"_s});
        Played played = runToEnd(plan);
        played.records.at(0).sides[Seat::One].score = 500;
        QCOMPARE(stored(plan, played).records.at(0).sides[Seat::One].score, -300);
    }

    void aForfeitForAMissingLibraryIsPlayedAgain()
    {
        m_files.write(u"Eva/bot.py"_s, mockPython("", "__import__('absent')"));
        Plan plan = planOf({u"rock"_s, u"cycle"_s});
        plan.entrants << entryOf(u"Eva"_s, m_files.path(u"Eva"_s), u"bot.py"_s);
        QCOMPARE(runToEnd(plan, 0, stored(plan, runToEnd(plan))).reused, 1);
    }

    void otherSettingsPlayEverythingAgain()
    {
        const Plan plan = planOf({u"random"_s, u"rock"_s});
        const Archive first = stored(plan, runToEnd(plan));
        const auto reusedAfter = [&](void (*change)(Plan &)) {
            Plan changed = plan;
            change(changed);
            return runToEnd(changed, 0, first).reused;
        };
        QCOMPARE(reusedAfter([](Plan &next) { next.rankBy = RankBy::Wins; }), 1);
        QCOMPARE(reusedAfter([](Plan &next) { next.games = 3; }), 1);
        QCOMPARE(reusedAfter([](Plan &next) { ++next.seed; }), 0);
        QCOMPARE(reusedAfter([](Plan &next) { ++next.rules.count; }), 0);
        QCOMPARE(reusedAfter([](Plan &next) { next.timeouts.move *= 2; }), 0);
        QCOMPARE(reusedAfter([](Plan &next) { next.isolatesBots = true; }), 1);
    }

    void reusingNeverChangesAResult()
    {
        std::mt19937 random(15); // NOLINT(bugprone-random-generator-seed): repeatable on purpose.
        QStringList bots =
            u"random random rock cycle copycat frequency beat-last reaction-matrix"_s.split(u' ');
        const auto anyPlan = [&] {
            std::ranges::shuffle(bots, random);
            Plan plan = planOf(bots.first(2 + static_cast<int>(random() % 6)));
            plan.rules.count = 40;
            plan.games = 1 + static_cast<int>(random() % 2);
            return plan;
        };
        qint64 reused = 0;
        for (int trial = 0; trial < 40; ++trial) {
            const Plan before = anyPlan();
            const Plan after = anyPlan();
            const Played played = runToEnd(after, 0, stored(before, runToEnd(before)));
            QVERIFY(haveSameMatches(played, runToEnd(after)));
            reused += played.reused;
        }
        QVERIFY(reused > 40);
    }

    void aStudentWhoseFilesAreGoneKeepsTheirMatchesAndPlaysTheRestLater()
    {
        writeBot(u"ana/bot.py"_s);
        Plan plan = planOf({u"rock"_s});
        const PlayerRef ana = entryOf(u"Ana"_s, m_files.path(u"ana"_s), u"bot.py"_s);
        plan.entrants.prepend(ana);
        const Archive first = stored(plan, runToEnd(plan));
        QCOMPARE(first.plan.entrants.front().student(), u"Ana"_s);

        plan = first.plan;
        plan.entrants << PlayerRef::builtIn("cycle");
        const Played played = runToEnd(plan, 0, first);
        QCOMPARE(played.reused, 1);
        QCOMPARE(played.standings.forfeitsAgainst(0, 1), 0);
        QCOMPARE(played.standings.forfeitsAgainst(0, 2), 1);
        const Archive second = stored(plan, played);
        QCOMPARE(second.records[1].sides[Seat::One].fault.value_or(Fault{}).id(), u"files-gone"_s);

        plan.entrants.front() = ana;
        const Played withFiles = runToEnd(plan, 0, second);
        QCOMPARE(withFiles.reused, 2);
        QCOMPARE(withFiles.standings.forfeitsAgainst(0, 2), 0);
    }

    void filesOfOneNameKeepTheirMatchInAnyCompany()
    {
        const QString a = writeBot(u"a/bot.py"_s);
        const QString b = writeBot(u"b/bot.py"_s);
        const QString c = writeBot(u"0/bot.py"_s);
        const auto movesOfA = [&](const QStringList &bots) {
            std::vector<Move> moves;
            const auto [indexOfA, indexOfB] = std::pair(bots.indexOf(a), bots.indexOf(b));
            for (const MatchRecord &record : runToEnd(planOf(bots)).records) {
                const auto &[one, two] = record.pairing.entrants.values;
                if (one + two != indexOfA + indexOfB)
                    continue;
                for (const PerSeat<Move> &round : record.moves)
                    moves.push_back(round[one == indexOfA ? Seat::One : Seat::Two]);
            }
            return moves;
        };
        QCOMPARE(movesOfA({a, b}).size(), 300);
        QVERIFY(movesOfA({b, a}) == movesOfA({a, b}));
        QVERIFY(movesOfA({c, a, b}) == movesOfA({a, b}));
        QVERIFY(runToEnd(planOf({a, b})).records.at(0).replay(Plan().rules).ties() < 200);
    }

    void wholeLogsAreKeptInAFolderForEachBot()
    {
        const QString talker =
            m_files.write(u"talker.py"_s, mockPython("", "'#' + 'x' * 999 + '\\npaper'"));
        Plan plan = planOf({talker, u"rock"_s});
        plan.games = 2;
        plan.logFolder = m_files.path(u"logs"_s);
        QVERIFY(firstSide(plan).log.size() < 20'000);
        QCOMPARE(QDir(plan.logFolder).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{u"talker.py"_s});
        QCOMPARE(readFile(m_files.path(u"logs/talker.py/rock - 2.log"_s)).count('x'), 300 * 999);

        plan.logFolder = talker;
        const Played refused = runToEnd(plan);
        QVERIFY(refused.records.empty() && refused.error.contains(talker));
    }
};

REGISTER_TEST(LateEntrantTest)
#include "late_entrant_test.moc"
