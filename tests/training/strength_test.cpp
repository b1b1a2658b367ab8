#include "bots/registry.h"
#include "support/strong_bots.h"
#include "training/benchmark.h"
#include "training/sparring.h"

#include <QTest>

#include <cmath>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;
using training::Style;

namespace {

/// The bot's mean lead over sparring partners, on seeds that training does not use.
double meanLead(const QByteArray &id, Variant variant, Style style, int matches, int rounds)
{
    double sum = 0;
    for (int match = 0; match < matches; ++match) {
        const auto partner = training::partnersOf(style, variant)(5000 + match);
        sum += training::leadOver(*partner, *makeStrongBot(id, variant), variant, match, rounds);
    }
    return sum / matches;
}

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
        const double lead = meanLead(id, variant, style, matches, training::matchRounds);
        QCOMPARE_GE(lead, minLead);
    }

    void theChampionBeatsTheSimpleBotsClearly()
    {
        for (const BotInfo &rival : builtInBots()) {
            if (rival.id == "random" || rival.level > 1)
                continue;
            const auto entrant = [&](Seed seed) {
                return training::asOpponent(rival.create({}), seed);
            };
            const double lead =
                training::meanLead([] { return makeStrongBot("champion", Variant::Classic); },
                                   entrant, 3, 1)
                    .value;
            QVERIFY2(lead > 300,
                     qPrintable(u"%1: %2"_s.arg(QString::fromUtf8(rival.id)).arg(lead)));
        }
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

QTEST_GUILESS_MAIN(StrengthTest)
#include "strength_test.moc"
