#pragma once

#include "bots/champion/champion_bot.h"
#include "bots/mind_reader/mind_reader_bot.h"
#include "support/must.h"

#include <QTest>

#include <algorithm>
#include <cmath>

namespace jokenpo::test {

inline std::unique_ptr<ForecastingBot> makeStrongBot(const QByteArray &id,
                                                     const BotSettings &settings)
{
    if (id == "champion")
        return std::make_unique<ChampionBot>(settings);
    return std::make_unique<MindReaderBot>(settings);
}

inline std::unique_ptr<ForecastingBot> makeStrongBot(const QByteArray &id, Variant variant)
{
    return makeStrongBot(id, BotSettings{variant});
}

/// Adds a data row for each strong bot in each variant, with the columns `id` and `variant`.
inline void addBothBotsAndVariants()
{
    QTest::addColumn<QByteArray>("id");
    QTest::addColumn<Variant>("variant");
    for (const char *id : {"mind-reader", "champion"}) {
        for (const Variant variant : allVariants)
            QTest::addRow("%s %s", id, variantId(variant)) << QByteArray(id) << variant;
    }
}

/// Checks that the reasons which the bot gives for the coming round reproduce its forecast.
inline void verifyReasonsAddUp(const Bot &bot, Variant variant)
{
    const Explanation explanation = must(bot.explain());
    const Reasons &reasons = explanation.reasons();
    QCOMPARE(bot.expect(), explanation.forecast);
    const Move expected = likeliestMoves(variant, explanation.forecast).front();
    QVERIFY(std::ranges::is_sorted(reasons.parts, std::greater{}, [&](const Reason &reason) {
        return reason.contribution[expected];
    }));

    Forecast odds;
    double total = 0;
    for (const Move move : movesOf(variant)) {
        for (const Reason &reason : reasons.parts)
            odds[move] += reason.contribution[move];
        total += odds[move] = std::exp(odds[move]);
    }
    for (const Move move : movesOf(variant)) {
        const double sum =
            std::lerp(odds[move] / total, chanceLevel(variant), reasons.randomProbability);
        QCOMPARE_LT(std::abs(sum - explanation.forecast[move]), 1e-4);
    }
}

} // namespace jokenpo::test
