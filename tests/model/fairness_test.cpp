#include "model/play/dice_trial.h"
#include "support/game_fixture.h"
#include "support/must.h"
#include "support/processes.h"
#include "support/test_registry.h"

#include <QProcess>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class FairnessTest : public QObject
{
    Q_OBJECT

    static QString outputOf(const QString &line)
    {
        QProcess shell;
        shell.start(u"sh"_s, {u"-c"_s, line});
        shell.waitForFinished();
        return QString::fromUtf8(shell.readAll());
    }

private slots:
    void initTestCase() { markChildProcesses(); }

    void theProofOpensTheCodeShownBeforeTheThrow_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<Seat>("person");
        QTest::newRow("five moves") << QByteArray("[match]\nvariant=spock") << Seat::One;
        QTest::newRow("second seat")
            << QByteArray("[seat1]\nplayer=champion\n[seat2]\nplayer=person") << Seat::Two;
        QTest::newRow("external") << QByteArray("[seat2]\nplayer=program\nprogram="
                                                + mockBot("untidy.py").toUtf8())
                                  << Seat::One;
    }

    void theProofOpensTheCodeShownBeforeTheThrow()
    {
        SKIP_UNLESS_LINUX("It runs the line with sha256sum.");
        QFETCH(const QByteArray, settings);
        QFETCH(const Seat, person);
        GameFixture fixture(settings);
        fixture.runProgramsUnisolated();
        fixture.model.match.newMatch();
        const PlaySession &session = fixture.model.match.session();
        QVERIFY(!session.openedSeal());
        for (int round = 0; round < 8; ++round) {
            QTRY_COMPARE(session.sealCode().size(), 16);
            const QString code = session.sealCode();
            fixture.play(u"R", person);
            const QString proof = must(session.openedSeal()).proof();
            const Move played = fixture.match().rounds().back().moves[opponentOf(person)];
            QVERIFY(proof.startsWith(u"printf %1:"_s.arg(QLatin1StringView(moveId(played)))));
            QCOMPARE(outputOf(proof).left(16), code);
        }
    }

    void theSaltIsFreshWhateverTheSeed()
    {
        QSet<QString> codes;
        for (int run = 0; run < 2; ++run) {
            GameFixture fixture("[seat2]\nplayer=rock", 7);
            for (int round = 0; round < 50; ++round) {
                codes << fixture.model.match.session().sealCode();
                fixture.play(u"P");
            }
        }
        QCOMPARE(codes.size(), 100);
    }

    void nothingIsSealedWithoutAPersonAndABot()
    {
        GameFixture people("[seat2]\nplayer=person");
        people.play(u"R");
        QCOMPARE(people.model.match.session().sealCode(), QString());

        GameFixture ended;
        ended.play(u"R");
        ended.model.match.session().end();
        QCOMPARE(ended.model.match.session().sealCode(), QString());
        ended.model.match.newMatch();
        QVERIFY(!ended.model.match.session().openedSeal());
    }

    void diceTakeTheAdvantageAway_data()
    {
        QTest::addColumn<QByteArray>("bot");
        for (const char *id : {"reaction-matrix", "champion", "random"})
            QTest::newRow(id) << QByteArray(id);
    }

    void diceTakeTheAdvantageAway()
    {
        QFETCH(const QByteArray, bot);
        GameFixture fixture("[seat2]\nplayer=" + bot);
        DiceTrial trial(fixture.model.isolation);
        trial.start(fixture.model.match.session().config());
        QTRY_VERIFY_WITH_TIMEOUT(!trial.isRunning(), 60'000);
        QCOMPARE(trial.log().rounds(), 1000);
        // The dice have no seed, so this allows six standard deviations.
        const int lead = trial.log().leads().back();
        QCOMPARE_LT(std::abs(lead), 155);
        QCOMPARE(trial.report().contains("within"_L1), std::abs(lead) <= 50);
        QCOMPARE(fixture.match().roundCount(), 0);
    }

    void aTrialReportsAForfeitAndCanBeAbandoned()
    {
        GameFixture fixture;
        fixture.runProgramsUnisolated();
        MatchConfig config;
        config.players[Seat::Two] = PlayerRef::external(mockBot("nonsense.py"));
        DiceTrial trial(fixture.model.isolation);
        trial.start(config);
        QTRY_VERIFY(trial.report().startsWith("The bot forfeited."_L1));

        config.players[Seat::Two] = PlayerRef::external(mockBot("never_ready.py"));
        trial.start(config);
        QTRY_COMPARE(markedProcessCount(), 1 + helpersPerBot());
        trial.clear();
        QTRY_COMPARE(markedProcessCount(), 0);
        QCOMPARE(trial.report(), QString());
    }
};

REGISTER_TEST(FairnessTest)
#include "fairness_test.moc"
