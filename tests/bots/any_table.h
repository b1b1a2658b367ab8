#pragma once

#include "bots/table/bot_table.h"
#include "core/rng.h"

namespace jokenpo::test {

/// A table whose shape and weights are drawn from the seed. Ten seeds in a row give every shape.
/// Weights are zero, whole or fractions, and some rows are all zeros.
inline BotTable anyTable(Seed seed)
{
    Rng rng(seed);
    const auto anyRow = [&](int columns) {
        BotTable::Row row{};
        for (int column = 0; column < columns; ++column)
            row.at(column) =
                rng.pick(std::array{0.0, static_cast<double>(rng.below(10)), rng.fraction()});
        return row;
    };
    const TableShape shape{allVariants.at(seed % allVariants.size()),
                           allCues.at(seed % allCues.size())};
    BotTable table = BotTable::uniform(shape);
    table.first = anyRow(static_cast<int>(movesOf(shape.variant).size()));
    for (BotTable::Row &row : table.rows)
        row = anyRow(shape.columnCount());
    return table;
}

} // namespace jokenpo::test
