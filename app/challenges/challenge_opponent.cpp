#include "challenges/challenge_opponent.h"

#include "bots/table/table_bot.h"

#include <algorithm>

// A stored attempt is resumed from its seed, so the draws in this file and their order must stay.

namespace jokenpo {
namespace {

class ChangingBot final : public Bot
{
public:
    ChangingBot(const BotTable &first, const ChallengeOpponent::Change &change)
        : m_first(first)
        , m_second(change.table)
        , m_roundsLeft(change.afterRound)
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override
    {
        return (m_roundsLeft > 0 ? m_first : m_second).choose(rng);
    }

    void observe(Move own, Move opponent) override
    {
        m_first.observe(own, opponent);
        m_second.observe(own, opponent);
        --m_roundsLeft;
    }

private:
    TableBot m_first;
    TableBot m_second;
    int m_roundsLeft;
};

/// The percentage of each of the two unusual columns. The first challenge, and the tables that are
/// to be beaten, slip less.
constexpr int usualSlip = 8;
constexpr int rareSlip = 3;

using Columns = std::array<int, 3>;

/// A table whose rows usually keep to these columns.
BotTable tableFavouring(Cue cue, const Columns &columns, int slip)
{
    BotTable table = BotTable::uniform({Variant::Classic, cue});
    for (std::size_t index = 0; BotTable::Row & row : table.rows) {
        std::fill_n(row.begin(), columns.size(), slip);
        row.at(columns.at(index++)) = 100 - 2 * slip;
    }
    if (cue == Cue::None)
        table.first = table.rows.front();
    return table;
}

/// A column for each row. They are never all the same, or the cue would not matter.
Columns drawColumns(Rng &rng)
{
    Columns columns{};
    while (std::ranges::min(columns) == std::ranges::max(columns))
        std::ranges::generate(columns, [&rng] { return static_cast<int>(rng.below(3)); });
    return columns;
}

ChallengeOpponent drawFavourite(Rng &rng)
{
    const auto first = static_cast<int>(rng.below(3));
    const int second = (first + 1 + static_cast<int>(rng.below(2))) % 3;
    const int afterRound = rng.pick(std::array{6, 7, 8});
    return {.table = tableFavouring(Cue::None, {first}, rareSlip),
            .change = ChallengeOpponent::Change{afterRound,
                                                tableFavouring(Cue::None, {second}, rareSlip)}};
}

/// A loop goes through all three moves, so that every row of the notebook fills.
BotTable drawLoop(Rng &rng)
{
    return tableFavouring(Cue::OwnMove, rng.pick(std::array<Columns, 2>{{{1, 2, 0}, {2, 0, 1}}}),
                          usualSlip);
}

/// No row loses to the move that it answers, so one move played all the time does not beat it.
BotTable drawCounter(Rng &rng)
{
    Columns columns{};
    for (int row = 0; int &column : columns)
        column = (row++ + static_cast<int>(rng.below(2))) % 3;
    return tableFavouring(Cue::TheirMove, columns, rareSlip);
}

/// It always changes after a loss, for the same reason.
BotTable drawSpecialist(Rng &rng)
{
    Columns shifts = drawColumns(rng);
    while (shifts.at(static_cast<int>(RoundResult::Loss)) == static_cast<int>(Shift::Stay))
        shifts = drawColumns(rng);
    return tableFavouring(Cue::Result, shifts, rareSlip);
}

} // namespace

ChallengeOpponent ChallengeOpponent::draw(ChallengeId id, Seed seed)
{
    constexpr int shortWarmUp = 6;
    Rng rng(seed);
    const auto puzzleOf = [&rng](int level) { return Puzzle::draw(level, rng.next()); };
    switch (id) {
    case ChallengeId::Favourite:
        return drawFavourite(rng);
    case ChallengeId::Loop:
        return {.table = drawLoop(rng)};
    case ChallengeId::Echo: {
        const Cue cue = rng.pick(std::array{Cue::TheirMove, Cue::Result});
        return {.table = tableFavouring(cue, drawColumns(rng), usualSlip)};
    }
    case ChallengeId::Counter:
        return {.table = drawCounter(rng)};
    case ChallengeId::Specialist:
        return {.table = drawSpecialist(rng)};
    case ChallengeId::Bait:
        return {.builtIn = findBot(rng.pick(std::array{"frequency", "beat-last"}))};
    case ChallengeId::OpenBook:
        return {.builtIn = findBot(reactionMatrixId), .warmUp = shortWarmUp};
    case ChallengeId::OneRule:
        return {.puzzles = {puzzleOf(1)}};
    case ChallengeId::Moody:
        return {.puzzles = {puzzleOf(2)}};
    case ChallengeId::Trigger:
        return {.puzzles = {puzzleOf(3)}};
    case ChallengeId::LongMemory:
        return {.puzzles = {puzzleOf(4)}};
    case ChallengeId::Final:
        return {.puzzles = {puzzleOf(2), puzzleOf(3), puzzleOf(4)}};
    case ChallengeId::Daily:
        break;
    }
    return {.puzzles = {Puzzle::ofDay(static_cast<std::int64_t>(seed))}};
}

std::unique_ptr<Bot> ChallengeOpponent::create(int puzzleIndex) const
{
    if (builtIn)
        return builtIn->create({.warmUp = warmUp});
    if (table && change)
        return std::make_unique<ChangingBot>(*table, *change);
    if (table)
        return std::make_unique<TableBot>(*table);
    const Puzzle &puzzle = puzzles.at(puzzleIndex);
    return std::make_unique<RuleBot>(puzzle.rule, puzzle.opening);
}

const BotTable *ChallengeOpponent::tableAfter(int rounds) const
{
    if (change && rounds >= change->afterRound)
        return &change->table;
    return table ? &*table : nullptr;
}

bool ChallengeOpponent::slippedIn(std::span<const Round> rounds, int index) const
{
    const BotTable *used = tableAfter(index);
    if (!used)
        return false;
    std::optional<LastRound> last;
    if (index > 0)
        last = LastRound{rounds[index - 1].moves[Seat::Two], rounds[index - 1].moves[Seat::One]};
    const Forecast chances = used->chancesAfter(last);
    return chances[rounds[index].moves[Seat::Two]] < std::ranges::max(chances.values);
}

int usualColumn(const BotTable &table, int row)
{
    const BotTable::Row &weights = table.rows.at(row);
    return static_cast<int>(std::ranges::max_element(weights) - weights.begin());
}

} // namespace jokenpo
