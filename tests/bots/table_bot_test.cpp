#include "bots/any_table.h"
#include "bots/table/table_bot.h"
#include "support/test_registry.h"

#include <QTest>

#include <cmath>

using namespace jokenpo;
using namespace jokenpo::test;

class TableBotTest : public QObject
{
    Q_OBJECT

    /// Whether its moves keep within five standard deviations of the chances, which for a chance of
    /// 0 or 1 means exactly.
    static bool playsWithChances(const Bot &bot, const Forecast &chances, Rng &rng)
    {
        constexpr int draws = 2000;
        MoveCounts counts;
        for (int draw = 0; draw < draws; ++draw)
            ++counts[bot.choose(rng)];
        return std::ranges::all_of(allMoves, [&](Move move) {
            const double expected = draws * chances[move];
            return std::abs(counts[move] - expected)
                   <= 5 * std::sqrt(expected * (1 - chances[move]));
        });
    }

private slots:
    void playsEachMoveAsOftenAsItsTableSays()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            const BotTable table = anyTable(seed);
            TableBot bot(table);
            Rng rng(seed);
            QVERIFY(playsWithChances(bot, table.chancesAfter(std::nullopt), rng));
            for (const Move own : movesOf(table.shape.variant)) {
                for (const Move theirs : movesOf(table.shape.variant)) {
                    bot.observe(own, theirs);
                    QVERIFY(playsWithChances(bot, table.chancesAfter(LastRound{own, theirs}), rng));
                }
            }
        }
    }

    void eachCuePicksItsRow_data()
    {
        QTest::addColumn<Cue>("cue");
        QTest::addColumn<int>("row");
        QTest::newRow("none") << Cue::None << 0;
        QTest::newRow("own move") << Cue::OwnMove << 1;
        QTest::newRow("their move") << Cue::TheirMove << 2;
        QTest::newRow("both moves") << Cue::BothMoves << 5;
        QTest::newRow("result") << Cue::Result << static_cast<int>(RoundResult::Loss);
    }

    void eachCuePicksItsRow()
    {
        QFETCH(const Cue, cue);
        QFETCH(const int, row);
        BotTable table = BotTable::uniform({Variant::Classic, cue});
        table.rows.at(row) = {0, 3, 1};
        const Forecast chances = table.chancesAfter(LastRound{Move::Paper, Move::Scissors});
        // Up from paper is scissors, and down is rock.
        QCOMPARE(chances.values, (cue == Cue::Result ? BotTable::Row{0.25, 0, 0.75}
                                                     : BotTable::Row{0, 0.75, 0.25}));
    }

    void withFiveMovesUpIsSharedByTwo()
    {
        BotTable table = BotTable::uniform({Variant::Spock, Cue::Result});
        table.rows.at(static_cast<int>(RoundResult::Win)) = {0, 1, 0};
        const Forecast chances = table.chancesAfter(LastRound{Move::Rock, Move::Lizard});
        QCOMPARE(chances[Move::Paper], 0.5);
        QCOMPARE(chances[Move::Spock], 0.5);
    }

    void aRowOfZerosPlaysEveryMoveEquallyOften()
    {
        BotTable table = BotTable::uniform({Variant::Spock, Cue::Result});
        table.rows.at(static_cast<int>(RoundResult::Tie)) = {};
        for (const double chance : table.chancesAfter(LastRound{}).values)
            QCOMPARE(chance, 0.2);
    }

    void hugeWeightsKeepTheirRatio()
    {
        const BotTable table{.first = {1.5e308, 0, 1.5e308}};
        Rng rng(1);
        QVERIFY(playsWithChances(TableBot(table), Forecast{0.5, 0, 0.5}, rng));
    }
};

REGISTER_TEST(TableBotTest)
#include "table_bot_test.moc"
