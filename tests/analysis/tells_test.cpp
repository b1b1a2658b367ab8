#include "core/rng.h"
#include "support/moves.h"
#include "text/language.h"
#include "text/tells_text.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

using Quirk = std::function<std::optional<Move>(Move last, Move faced, Rng &)>;

/// Against dice. Where `habit` gives no move, the player rolls too.
MoveLog logOf(Variant variant, int games, int rounds, Seed seed, const Quirk &habit = {})
{
    Rng rng(seed);
    MoveLog log(variant);
    for (int game = 0; game < games; ++game) {
        log.startGame();
        PerSeat<Move> last;
        for (int round = 0; round < rounds; ++round) {
            const auto wanted =
                habit && round > 0 ? habit(last[Seat::One], last[Seat::Two], rng) : std::nullopt;
            last = {wanted.value_or(rng.pick(movesOf(variant))), rng.pick(movesOf(variant))};
            log.add(last[Seat::One], last[Seat::Two]);
        }
    }
    return log;
}

std::optional<Move> halfTheTime(Move move, Rng &rng)
{
    return rng.below(2) == 0 ? std::optional(move) : std::nullopt;
}

} // namespace

class TellsTest : public QObject
{
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { m_translator.install(Language::English); }

    void fewRandomPlayersAreToldThatTheyHaveOne()
    {
        for (const Variant variant : allVariants) {
            int accused = 0;
            constexpr int players = 600;
            for (int player = 0; player < players; ++player)
                accused += findTells(logOf(variant, 1 + player % 2 * 9,
                                           std::array{30, 100, 300}[player % 3], player))
                                   .empty()
                               ? 0
                               : 1;
            QCOMPARE_LE(accused, players / 20);
        }
    }

    void aPlantedHabitIsFoundAndNamedAlone_data()
    {
        QTest::addColumn<Quirk>("habit");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *says, const Quirk &habit) {
            QTest::newRow(says) << habit << QString::fromUtf8(says);
        };
        row("Overall, you played Rock",
            [](Move, Move, Rng &rng) { return halfTheTime(Move::Rock, rng); });
        row("After a win, you kept the same move", [](Move last, Move faced, Rng &rng) {
            return beats(Variant::Classic, last, faced) ? halfTheTime(last, rng) : std::nullopt;
        });
        row("Overall, you copied the opponent's last move",
            [](Move, Move faced, Rng &rng) { return halfTheTime(faced, rng); });
        row("After facing Paper, you played Rock", [](Move, Move faced, Rng &rng) {
            return faced == Move::Paper ? halfTheTime(Move::Rock, rng) : std::nullopt;
        });
        row("Overall, you kept the same move: not once", [](Move last, Move, Rng &rng) {
            return allMoves[(static_cast<std::size_t>(last) + 1 + rng.below(2)) % 3];
        });
    }

    void aPlantedHabitIsFoundAndNamedAlone()
    {
        QFETCH(const Quirk, habit);
        QFETCH(const QString, says);
        int found = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            const MoveLog log = logOf(Variant::Classic, 1, 300, seed, habit);
            const std::vector<Tell> tells = findTells(log);
            found += tells.size() == 1
                             && TellsText(log, u"you"_s).sentence(tells.front()).startsWith(says)
                         ? 1
                         : 0;
        }
        QCOMPARE_GE(found, 18);
    }

    void countsAreTrueAndGamesDoNotRunTogether()
    {
        MoveLog log;
        for (int game = 0; game < 12; ++game) {
            log.startGame();
            log.add(Move::Paper, Move::Rock);
            log.add(allMoves[game % 3], Move::Rock);
        }
        const TellsText text(log, u"Ana"_s);
        QCOMPARE(
            text.sentence(findTells(log).front()),
            u"In the first round, Ana played Paper: 12 times in 12, where chance would give about 4."_s);
        QCOMPARE(text.transitions().rows[0].counts, (std::vector{0, 0, 0}));
        QCOMPARE(text.transitions().rows[1].counts, (std::vector{4, 4, 4}));
        QCOMPARE(text.luck(),
                 u"Wins minus losses: 12, beyond the ±7 that luck gives 19 times in 20."_s);
    }

    void withTooFewRoundsItSaysSo()
    {
        const MoveLog log =
            logOf(Variant::Classic, 1, 19, 1, [](Move, Move, Rng &) { return Move::Rock; });
        QVERIFY(findTells(log).empty());
        QVERIFY(TellsText(log, {}).verdict({}).startsWith(u"Too few rounds"));
        QVERIFY(TellsText(log, {}).luck().endsWith(u"It is too soon to tell skill from luck."));
    }
};

QTEST_GUILESS_MAIN(TellsTest)
#include "tells_test.moc"
