#pragma once

#include "bots/champion/champion_bot.h"
#include "bots/mind_reader/mind_reader_bot.h"

#include <QTest>

namespace jokenpo::test {

inline std::unique_ptr<ForecastingBot> makeStrongBot(const QByteArray &id, Variant variant)
{
    if (id == "champion")
        return std::make_unique<ChampionBot>(BotSettings{variant});
    return std::make_unique<MindReaderBot>(BotSettings{variant});
}

/// Data rows with the columns `id` and `variant`.
inline void addBothBotsAndVariants()
{
    QTest::addColumn<QByteArray>("id");
    QTest::addColumn<Variant>("variant");
    for (const char *id : {"mind-reader", "champion"}) {
        for (const Variant variant : allVariants)
            QTest::addRow("%s %s", id, variantId(variant)) << QByteArray(id) << variant;
    }
}

} // namespace jokenpo::test
