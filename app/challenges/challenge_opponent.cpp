#include "challenges/challenge_opponent.h"

#include "bots/table/table_bot.h"

#include <algorithm>

// Every daily mystery, past and future, follows from the draws in this file and their order.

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

/// A row that keeps to one column nearly always. Its weights are percentages.
BotTable::Row rowFavouring(TableShape shape, int column)
{
    const int columns = shape.columnCount();
    const int other = columns == 3 ? 3 : 1;
    BotTable::Row row{};
    std::fill_n(row.begin(), columns, other);
    row.at(column) = 100 - other * (columns - 1);
    return row;
}

BotTable favouriteTable(Move move)
{
    BotTable table = BotTable::uniform({Variant::Classic, Cue::None});
    table.first = table.rows.front() = rowFavouring(table.shape, static_cast<int>(move));
    return table;
}

/// Each move is usually answered by one that is drawn from those that `isAllowed(move, answer)`.
template <typename Filter>
BotTable drawAnswers(TableShape shape, Rng &rng, const Filter &isAllowed)
{
    BotTable table = BotTable::uniform(shape);
    for (const Move move : movesOf(shape.variant)) {
        std::vector<Move> answers;
        std::ranges::copy_if(movesOf(shape.variant), std::back_inserter(answers),
                             [&](Move answer) { return isAllowed(move, answer); });
        table.rows.at(static_cast<std::size_t>(move)) =
            rowFavouring(shape, static_cast<int>(rng.pick(answers)));
    }
    return table;
}

// No family has a member that one move, played all the time, would beat.

BotTable drawLoop(Variant variant, Rng &rng)
{
    // With three moves, about half the loops go through all of them. With five they all do, because
    // one hand would beat both moves of some short loops.
    const bool mayBeShort = variant == Variant::Classic && rng.below(3) != 0;
    const auto isOneLoop = [variant](const BotTable &table) {
        int length = 1;
        const auto size = static_cast<int>(movesOf(variant).size());
        for (int move = usualColumn(table, 0); move != 0 && length <= size; ++length)
            move = usualColumn(table, move);
        return length == size;
    };
    while (true) {
        BotTable table = drawAnswers({variant, Cue::OwnMove}, rng, std::not_equal_to{});
        if (mayBeShort || isOneLoop(table))
            return table;
    }
}

BotTable drawEcho(Variant variant, Rng &rng)
{
    return drawAnswers({variant, Cue::TheirMove}, rng,
                       [variant](Move move, Move answer) { return !beats(variant, move, answer); });
}

BotTable drawSoreLoser(Rng &rng)
{
    constexpr std::array anyShift{Shift::Stay, Shift::Up, Shift::Down};
    constexpr std::array anyChange{Shift::Up, Shift::Down};
    BotTable table = BotTable::uniform({Variant::Classic, Cue::Result});
    // With the same shift after every result, it would be a Loop.
    while (std::ranges::count(table.rows, table.rows.front()) == std::ssize(table.rows)) {
        for (const RoundResult result : {RoundResult::Win, RoundResult::Tie, RoundResult::Loss}) {
            const Shift shift =
                result == RoundResult::Loss ? rng.pick(anyChange) : rng.pick(anyShift);
            table.rows.at(static_cast<std::size_t>(result)) =
                rowFavouring(table.shape, static_cast<int>(shift));
        }
    }
    return table;
}

/// It changes before nine wins are possible, so that everybody sees it happen.
ChallengeOpponent drawFavourite(Rng &rng)
{
    const std::span<const Move> moves = movesOf(Variant::Classic);
    const std::size_t first = rng.below(moves.size());
    const std::size_t second = (first + 1 + rng.below(moves.size() - 1)) % moves.size();
    const int afterRound = rng.pick(std::array{6, 7, 8});
    return {.table = favouriteTable(moves[first]),
            .change = ChallengeOpponent::Change{afterRound, favouriteTable(moves[second])}};
}

ChallengeOpponent drawBait(Rng &rng)
{
    if (rng.below(2) == 0)
        return {.builtIn = findBot("frequency")};
    BotTable table = BotTable::uniform({Variant::Classic, Cue::TheirMove});
    table.rows = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
    return {.builtIn = findBot("beat-last"), .table = table};
}

} // namespace

ChallengeOpponent ChallengeOpponent::draw(ChallengeId id, Seed seed)
{
    constexpr int shortWarmUp = 6;
    Rng rng(seed);
    if (id == ChallengeId::Daily)
        id = rng.pick(std::array{ChallengeId::Loop, ChallengeId::Echo, ChallengeId::SoreLoser});
    switch (id) {
    case ChallengeId::Favourite:
        return drawFavourite(rng);
    case ChallengeId::Loop:
        return {.table = drawLoop(Variant::Classic, rng)};
    case ChallengeId::Echo:
    case ChallengeId::Counter:
        return {.table = drawEcho(Variant::Classic, rng)};
    case ChallengeId::SoreLoser:
    case ChallengeId::Specialist:
        return {.table = drawSoreLoser(rng)};
    case ChallengeId::Bait:
        return drawBait(rng);
    case ChallengeId::OpenBook:
        return {.builtIn = findBot(reactionMatrixId), .warmUp = shortWarmUp};
    case ChallengeId::FiveHands:
        return {.table = (rng.below(2) == 0 ? drawLoop : drawEcho)(Variant::Spock, rng)};
    case ChallengeId::Unreadable:
        return {.builtIn = findBot(championId)};
    case ChallengeId::BeADie:
    case ChallengeId::Final:
    case ChallengeId::Daily:
        break;
    }
    return {.builtIn = findBot(mindReaderId)};
}

Seed ChallengeOpponent::seedOfDay(std::int64_t julianDay)
{
    return deriveSeed(0, static_cast<std::uint64_t>(julianDay));
}

std::unique_ptr<Bot> ChallengeOpponent::create(const BotSettings &settings) const
{
    if (builtIn)
        return builtIn->create(settings);
    if (change)
        return std::make_unique<ChangingBot>(*tableAfter(0), *change);
    return std::make_unique<TableBot>(*tableAfter(0));
}

const BotTable *ChallengeOpponent::tableAfter(int rounds) const
{
    if (change && rounds >= change->afterRound)
        return &change->table;
    return table ? &*table : nullptr;
}

int usualColumn(const BotTable &table, int row)
{
    const BotTable::Row &weights = table.rows.at(row);
    return static_cast<int>(std::ranges::max_element(weights) - weights.begin());
}

} // namespace jokenpo
