#include "cli/table_check.h"

#include "cli/console.h"
#include "text/table_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

bool TableCheck::report(const PlayerRef &bot, std::optional<Variant> variant, Console &console)
{
    const BotTable *table = bot.table();
    const Variant own = table ? table->shape.variant : Variant::Classic;
    const std::optional<Fault> fault = bot.knownFault(variant.value_or(own));
    if (table) {
        console.print(u"✓ "_s
                      + tr("“%1” is a table bot for %2.")
                            .arg(bot.displayName(), Words::moveList(movesOf(own))));
        printChances(*table, console);
    }
    if (fault)
        console.print(u"✗ "_s + fault->reason());
    return !fault;
}

void TableCheck::printChances(const BotTable &table, Console &console)
{
    constexpr auto owner = TableText::Owner::Reader;
    const TableShape shape = table.shape;
    const Forecast opening = table.chancesAfter(std::nullopt);
    console.print("  "_L1 + tr("First round: %1").arg(Words::percentages(shape.variant, opening)));
    console.print("  "_L1 + tr("Cue: %1").arg(TableText::cueName(shape.cue, owner)) + u'\n');

    QList<QStringList> rows{{QString()}};
    for (int column = 0; column < shape.columnCount(); ++column)
        rows.front() << TableText::columnName(shape, column);
    for (int row = 0; row < shape.rowCount(); ++row) {
        QStringList &cells = rows.emplace_back("  "_L1 + TableText::rowName(shape, row, owner));
        for (int column = 0; column < shape.columnCount(); ++column)
            cells << Words::percent(table.shares(row).at(column));
    }
    console.printTable(rows, {0});

    if (shape.cue == Cue::Result)
        console.print(u'\n' + TableText::shiftLegend());
    if (const auto missing = static_cast<int>(std::ranges::count(table.rows, BotTable::Row{})))
        console.print("\n! "_L1
                      + tr("The file leaves out %Ln row(s), where the bot plays at random.",
                           nullptr, missing));
}

} // namespace jokenpo::cli
