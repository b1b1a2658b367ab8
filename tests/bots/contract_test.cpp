#include "bots/registry.h"
#include "bots/table/table_bot.h"
#include "support/moves.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// What every built-in bot, and a table bot with each cue, must do, under both variants.
class ContractTest : public QObject
{
    Q_OBJECT

    QByteArray m_id; ///< Of a built-in bot, or of a table's cue.
    Variant m_variant = Variant::Classic;

    [[nodiscard]] std::unique_ptr<Bot> makeBot() const
    {
        if (const BotInfo *info = findBot(m_id.toStdString()))
            return info->create({m_variant});
        const Cue cue =
            *std::ranges::find_if(allCues, [this](Cue one) { return m_id == cueId(one); });
        BotTable table = BotTable::uniform({m_variant, cue});
        Rng rng(1);
        for (BotTable::Row &row : table.rows)
            std::generate_n(row.begin(), table.shape.columnCount(),
                            [&] { return 1 + rng.fraction() * 9; });
        return std::make_unique<TableBot>(table);
    }

    [[nodiscard]] std::vector<Move> randomMoves(Seed seed, int count) const
    {
        Rng rng(seed);
        std::vector<Move> result(count);
        std::ranges::generate(result, [&] { return rng.pick(movesOf(m_variant)); });
        return result;
    }

    /// The bot's moves against these. An illegal one fails the test, since Match::play() throws.
    [[nodiscard]] std::vector<Move> replies(Seed seed, const std::vector<Move> &opponent,
                                            bool explaining = false) const
    {
        auto strategy = makeBot();
        const Bot &unseeded = *strategy;
        SeededBot bot(std::move(strategy), Seat::Two, seed);
        Match match({.variant = m_variant});
        std::vector<Move> result;
        for (const Move move : opponent) {
            if (explaining)
                std::ignore = unseeded.explain();
            result.push_back(bot.nextMove());
            match.play(move, result.back());
            bot.observe(match.rounds().back());
        }
        return result;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<Variant>("variant");
        QByteArrayList ids(cueIds.begin(), cueIds.end());
        for (const BotInfo &info : builtInBots())
            ids << QByteArrayView(info.id).toByteArray();
        for (const QByteArray &id : std::as_const(ids)) {
            QTest::addRow("%s classic", id.constData()) << id << Variant::Classic;
            QTest::addRow("%s spock", id.constData()) << id << Variant::Spock;
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const QByteArray, id);
        QFETCH_GLOBAL(const Variant, variant);
        m_id = id;
        m_variant = variant;
    }

    void repeatsItselfAndRemembersNoOtherMatch()
    {
        const std::vector<Move> first = replies(7, randomMoves(1, 200));
        std::ignore = replies(8, randomMoves(2, 200));
        QCOMPARE(replies(7, randomMoves(1, 200)), first);
    }

    void explainingChangesNoMove()
    {
        QCOMPARE(replies(7, randomMoves(1, 200), true), replies(7, randomMoves(1, 200)));
    }

    void cannotPeek()
    {
        for (const int round : {1, 2, 31, 32, 90}) {
            std::vector<Move> opponent = randomMoves(round, round);
            const Move sealed = replies(3, opponent).back();
            for (const Move move : movesOf(m_variant)) {
                opponent.back() = move;
                QCOMPARE(replies(3, opponent).back(), sealed);
            }
        }
    }

    void forecastsSumToOne()
    {
        const auto bot = makeBot();
        const bool explains = bot->explain().has_value();
        Rng rng(5);
        for (const Move move : randomMoves(4, 200)) {
            bot->observe(bot->choose(rng), move);
            const std::optional<Explanation> explanation = bot->explain();
            QCOMPARE(explanation.has_value(), explains);
            if (!explanation)
                continue;
            double sum = 0;
            for (const Move legal : movesOf(m_variant)) {
                QVERIFY(explanation->forecast[legal] >= 0);
                sum += explanation->forecast[legal];
            }
            QCOMPARE(sum, 1.0);
        }
    }

    void opensUniformlyAcrossSeeds()
    {
        constexpr int seeds = 6000;
        MoveCounts counts;
        for (Seed seed = 0; seed < seeds; ++seed)
            ++counts[replies(seed, {Move::Rock}).front()];
        if (m_id == "rock") {
            QCOMPARE(counts[Move::Rock], seeds);
            return;
        }
        const double expected = seeds * chanceLevel(m_variant);
        for (const Move move : movesOf(m_variant))
            QVERIFY(std::abs(counts[move] - expected) < 4 * std::sqrt(expected));
    }

    void usesEveryMoveAfterTheFirstRound()
    {
        // Each move in turn becomes the opponent's favourite.
        std::vector<Move> opponent = randomMoves(6, 400);
        std::size_t run = 0;
        for (int lap = 0; lap < 2; ++lap) {
            for (const Move move : movesOf(m_variant))
                opponent.insert(opponent.end(), run += 80, move);
        }
        const std::vector<Move> played = replies(9, opponent);
        const std::set<Move> used(played.begin() + 1, played.end());
        QCOMPARE(used.size(), m_id == "rock" ? 1 : movesOf(m_variant).size());
    }
};

REGISTER_TEST(ContractTest)
#include "contract_test.moc"
