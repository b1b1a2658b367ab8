#include "core/rng.h"
#include "model/tournament/tournament_show.h"
#include "support/game_fixture.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace std::chrono_literals;

namespace {

/// Shows a tournament of Random bots on a clock that only the test moves.
struct TimedShow
{
    static constexpr ShowSlot::Duration tick = 50ms;

    TimedShow(int entrants, int rounds)
        : show(game.model.tournament, game.model.preferences)
    {
        Plan plan{.entrants = QList<PlayerRef>(entrants, PlayerRef::builtIn("random")), .seed = 1};
        plan.rules.count = rounds;
        tournament().start(plan);
        if (!QTest::qWaitFor([this] { return !tournament().isUnderWay(); }, 120'000))
            throw std::runtime_error("the tournament did not end");
        QObject::connect(&show.presenter(), &Presenter::finished, &show, [this] {
            ++matchesShown;
            for (const Seat seat : bothSeats)
                seen << show.presenter().config().players[seat].name();
        });
    }

    TournamentModel &tournament() { return game.model.tournament; }

    void begin(std::chrono::minutes length)
    {
        show.setLength(length);
        show.begin();
        show.autoplay().setRunning(false);
    }

    /// Returns the time that passed, which is less than `most` if the podium came first.
    ShowSlot::Duration run(ShowSlot::Duration most = 3h)
    {
        ShowSlot::Duration passed{};
        for (; !show.isAtPodium() && passed < most; passed += tick)
            show.passTime(tick);
        return passed;
    }

    [[nodiscard]] bool countedEverything()
    {
        return std::ranges::equal(show.standings().ranked(), tournament().standings().ranked(), {},
                                  &Standing::points, &Standing::points);
    }

    GameFixture game;
    TournamentShow show;
    int matchesShown = 0;
    QSet<QString> seen;
};

} // namespace

class ShowTimingTest : public QObject
{
    Q_OBJECT

private slots:
    void aMatchWithVoidRoundsEnds_data()
    {
        QTest::addColumn<int>("voidRounds");
        QTest::newRow("one") << 1;
        QTest::newRow("all") << 20;
    }

    void aMatchWithVoidRoundsEnds()
    {
        QFETCH(const int, voidRounds);
        TimedShow timed(2, 20);
        Archive archive = timed.tournament().archive();
        archive.records.front().moves.resize(20 - voidRounds);
        archive.records.front().voidRounds = voidRounds;
        timed.tournament().restore(archive);
        timed.begin(1min);
        timed.run(1min);
        QVERIFY(timed.show.isAtPodium());
        QCOMPARE(timed.matchesShown, 1);
    }

    void aClassFitsTenMinutesAndEverybodyIsSeen()
    {
        TimedShow timed(30, 300);
        timed.begin(10min);
        const ShowSlot::Duration took = timed.run();
        QVERIFY(took > 9min + 50s && took <= 10min + 1s);
        QVERIFY(timed.matchesShown > 100 && timed.matchesShown <= 10min / ShowSlot::shortest);
        QCOMPARE(timed.seen.size(), 30);
        QVERIFY(timed.countedEverything());
    }

    void twoMinutesStillShowEverybody()
    {
        TimedShow timed(30, 20);
        timed.begin(2min);
        QVERIFY(timed.run() <= 2min + 1s);
        QCOMPARE(timed.seen.size(), 30);
    }

    void withTimeEnoughEveryMatchIsShown()
    {
        TimedShow timed(5, 300);
        timed.begin(5min);
        QVERIFY(timed.run() > 4min + 50s);
        QCOMPARE(timed.matchesShown, 10);
    }

    void aNewLengthCountsFromTheStartOfTheShow()
    {
        TimedShow timed(12, 100);
        timed.begin(30min);
        timed.run(2min);
        timed.show.setLength(5min);
        const ShowSlot::Duration rest = timed.run();
        QVERIFY(rest > 2min + 50s && rest <= 3min + 1s);
        QVERIFY(timed.countedEverything());
    }

    void noShowOverrunsOrLosesAMatch()
    {
        Rng rng(15);
        for (int trial = 0; trial < 20; ++trial) {
            TimedShow timed(2 + static_cast<int>(rng.below(19)),
                            1 + static_cast<int>(rng.below(200)));
            const std::chrono::minutes length(1 + rng.below(12));
            timed.begin(length);
            ShowSlot::Duration took = timed.run(length / 2);
            timed.show.skipMatch();
            took += timed.run();
            QVERIFY2(took <= length + 1s, QByteArray::number(trial));
            QVERIFY2(timed.countedEverything(), QByteArray::number(trial));
        }
    }
};

REGISTER_TEST(ShowTimingTest)
#include "show_timing_test.moc"
