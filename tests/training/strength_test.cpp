#include "bots/registry.h"
#include "support/strong_bots.h"
#include "support/test_registry.h"
#include "training/benchmark.h"
#include "training/fixed_list.h"
#include "training/sparring.h"

#include <QTest>

#include <cmath>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;
using training::Style;

namespace {

/// Expects the opponent's last move again, however much that costs it.
class UnguardedBot final : public ForecastingBot
{
public:
    UnguardedBot()
        : ForecastingBot({}, {.base = maxRounds})
    {
    }

private:
    [[nodiscard]] Scores forecast() const override { return oneHot(m_last); }
    void learn(Position /*own*/, Position opponent) override { m_last = opponent; }
    [[nodiscard]] Reasons reasons(Move /*expected*/) const override { return {}; }

    Position m_last = 0;
};

} // namespace

/// The Mind Reader and the Champion, measured over many matches.
class StrengthTest : public QObject
{
    Q_OBJECT

private slots:
    void beatsSparringPartners_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<Style>("style");
        QTest::addColumn<int>("matches");
        QTest::addColumn<int>("minLead");
        const auto row = [](const char *id, Variant variant, Style style, int matches,
                            int minLead) {
            QTest::addRow("%s %s %s", id, variantId(variant), styleId(style))
                << QByteArray(id) << variant << style << matches << minLead;
        };
        // The limits are well below the measured leads, as rounding differs between processors.
        row("champion", Variant::Classic, Style::Habit, 12, 120);
        row("champion", Variant::Classic, Style::Learner, 12, 560);
        row("champion", Variant::Classic, Style::Switcher, 12, 70);
        row("champion", Variant::Classic, Style::Layered, 40, 15);
        row("champion", Variant::Spock, Style::Learner, 8, 640);
        row("mind-reader", Variant::Classic, Style::Habit, 12, 75);
        row("mind-reader", Variant::Spock, Style::Habit, 12, 75);
    }

    void beatsSparringPartners()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        QFETCH(const Style, style);
        QFETCH(const int, matches);
        QFETCH(const int, minLead);
        constexpr Seed firstSeed = 5000; // Training does not use these.
        double sum = 0;
        for (int match = 0; match < matches; ++match)
            sum += training::leadOver(training::partnersOf(style, variant), firstSeed + match,
                                      *makeStrongBot(id, variant), match,
                                      {variant, Length::Rounds, training::matchRounds});
        QCOMPARE_GE(sum / matches, minLead);
    }

    void theChampionBeatsTheSimpleBotsClearly()
    {
        for (const BotInfo &rival : builtInBots()) {
            if (rival.id == "random" || rival.id == mindReaderId || rival.id == championId)
                continue;
            const double lead =
                training::meanLead([] { return makeStrongBot("champion", Variant::Classic); },
                                   [&](Seed) { return rival.create({}); }, 3, 1)
                    .value;
            QVERIFY2(lead > 300,
                     qPrintable(u"%1: %2"_s.arg(QString::fromUtf8(rival.id)).arg(lead)));
        }
    }

    void noFixedListGetsFarAhead_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<int>("rounds");
        QTest::addColumn<int>("matches");
        QTest::addColumn<int>("maxLead");
        QTest::newRow("champion") << QByteArray("champion") << 300 << 100 << 15;
        QTest::newRow("mind-reader") << QByteArray("mind-reader") << 30 << 400 << 5;
    }

    void noFixedListGetsFarAhead()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const int, rounds);
        QFETCH(const int, matches);
        QFETCH(const int, maxLead);
        const auto leadAgainst = [&](const auto &makeBot) {
            const std::vector<Move> list = training::findFixedList(makeBot, rounds, matches, 1);
            return training::leadOfList(list, makeBot, matches, 2).value;
        };
        QCOMPARE_LE(leadAgainst([&] { return makeStrongBot(id, BotSettings{}); }), maxLead);
        // The search is strong enough to matter: it wins most rounds against a bot with no guard.
        QCOMPARE_GT(leadAgainst([] { return std::make_unique<UnguardedBot>(); }), rounds / 2);
    }

    void theMindReaderIsModestInAStrangersShortMatch()
    {
        Rng rng(9);
        ForecastQuality quality;
        for (int count = 0; count < 3000; ++count) {
            RecordedGame game;
            while (game.rounds.size() < 6)
                game.rounds.push_back(
                    {rng.pick(movesOf(game.variant)), rng.pick(movesOf(game.variant))});
            assess(game, *makeStrongBot("mind-reader", game.variant), quality);
        }
        QCOMPARE_LT(quality.bits().value - quality.chanceBits(), 0.02);
        QCOMPARE_LT(quality.calibrationError(), 0.05);
    }

    void forecastsARandomPlayerAtChance_data() { addBothBotsAndVariants(); }
    void forecastsARandomPlayerAtChance()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        Rng rng(8);
        ForecastQuality quality;
        for (int count = 0; count < (id == "champion" ? 6 : 30); ++count) {
            RecordedGame game{variant};
            while (game.rounds.size() < training::matchRounds)
                game.rounds.push_back({rng.pick(movesOf(variant)), rng.pick(movesOf(variant))});
            assess(game, *makeStrongBot(id, variant), quality);
        }
        QCOMPARE_LT(std::abs(quality.rightGuesses().value - quality.chanceGuesses()), 0.02);
        QCOMPARE_LT(quality.bits().value - quality.chanceBits(), 0.015);
        if (id == "mind-reader")
            QCOMPARE_LT(quality.calibrationError(), 0.02);
    }
};

REGISTER_TEST(StrengthTest)
#include "strength_test.moc"
