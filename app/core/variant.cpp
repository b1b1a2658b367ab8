#include "core/variant.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace jokenpo {
namespace {

constexpr std::array classicMoves{Move::Rock, Move::Paper, Move::Scissors};
constexpr std::array spockCycle{Move::Rock, Move::Spock, Move::Paper, Move::Lizard, Move::Scissors};

using OutcomeTable = PerMove<PerMove<Outcome>>;

OutcomeTable tabulate(Variant variant)
{
    OutcomeTable table;
    for (const Move one : movesOf(variant)) {
        for (const Move two : movesOf(variant)) {
            const int difference = formulaNumber(variant, two) - formulaNumber(variant, one);
            // Truncating would turn 0.999... into a tie. The five-move curve is at least 0.58 from
            // zero wherever the moves differ, so there rounding gives its sign.
            table[one][two] = static_cast<Outcome>(std::lround(formulaValue(variant, difference)));
        }
    }
    return table;
}

} // namespace

const char *variantId(Variant variant)
{
    return variantIds.at(static_cast<std::size_t>(variant));
}

std::span<const Move> movesOf(Variant variant)
{
    if (variant == Variant::Classic)
        return classicMoves;
    return allMoves;
}

std::span<const Move> cycleOf(Variant variant)
{
    if (variant == Variant::Classic)
        return classicMoves;
    return spockCycle;
}

bool isLegal(Variant variant, Move move)
{
    return static_cast<std::size_t>(move) < movesOf(variant).size();
}

int formulaNumber(Variant variant, Move move)
{
    const auto cycle = cycleOf(variant);
    const auto position = static_cast<int>(std::ranges::find(cycle, move) - cycle.begin());
    return variant == Variant::Classic ? position - 1 : position;
}

double formulaValue(Variant variant, double difference)
{
    using std::numbers::pi;
    if (variant == Variant::Classic)
        return std::sin(pi / 12 * difference * (difference * difference + 5));
    return std::sin(2 * pi * difference / 5);
}

Outcome decide(Variant variant, Move one, Move two)
{
    static const EnumArray<Variant, OutcomeTable, allVariants.size()> tables{
        tabulate(Variant::Classic), tabulate(Variant::Spock)};
    return tables[variant][one][two];
}

} // namespace jokenpo
