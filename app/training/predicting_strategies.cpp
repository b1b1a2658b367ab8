#include "bots/forecasting/forecasting_bot.h"
#include "bots/forecasting/recent_rounds.h"
#include "training/strategies.h"

#include <algorithm>
#include <cmath>

namespace jokenpo::training {
namespace {

Context randomContext(Rng &rng, int maxDepth)
{
    const int depth = between(rng, 0, maxDepth);
    const int shallow = std::min(depth, 2);
    return rng.pick(std::array<Context, 8>{{
        {.moves = depth},
        {.moves = depth},
        {.faced = depth},
        {.moves = std::min(depth, 3), .faced = std::min(depth, 3)},
        {.moves = shallow, .faced = shallow},
        {.moves = shallow, .faced = between(rng, 0, shallow)},
        {.from = lastMove, .results = between(rng, 0, shallow), .steps = between(rng, 0, shallow)},
        {.from = lastFaced, .replies = between(rng, 0, shallow)},
    }});
}

/// Draws its move from a random table of probabilities. The row is chosen by a context of its own
/// play, or by the round's position in a fixed loop.
class HabitStrategy
{
public:
    HabitStrategy(const MoveCycle &cycle, Rng &rng)
        : m_rng(rng.next())
        , m_recent(cycle)
        , m_context(randomContext(rng, 2))
        , m_sharpness(rng.pick(std::array{0.7F, 1.5F, 3.F, 6.F, 100.F}))
        , m_redrawProbability(rng.pick(std::array{0.0, 0.0, 0.003, 0.02, 0.08}))
        , m_loopLength(chance(rng, 0.2) ? between(rng, 2, 60) : 0)
    {
        redraw();
    }

    Position operator()(Position own, Position other)
    {
        const MoveCycle &cycle = m_recent.cycle();
        m_recent.add(own, other);
        if (chance(m_rng, m_redrawProbability))
            redraw();
        const ContextValue now = m_loopLength > 0
                                     ? ContextValue{m_recent.roundCount() % m_loopLength}
                                     : m_recent.valueOf(m_context).value_or(ContextValue{});
        return cycle.up(now.origin, drawPosition(cycle, m_table[now.index], m_rng));
    }

private:
    void redraw()
    {
        m_table.resize(std::max(m_loopLength, m_recent.combinationCount(m_context)));
        for (Scores &row : m_table) {
            std::ranges::generate(row, [&] { return static_cast<float>(m_rng.fraction()); });
            row = m_recent.cycle().softmax(row, m_sharpness);
        }
    }

    Rng m_rng;
    RecentRounds m_recent;
    Context m_context;
    float m_sharpness;
    double m_redrawProbability;
    int m_loopLength;
    std::vector<Scores> m_table;
};

/// Counts the other side's moves in a few contexts, and replies to the sum of the counts.
class CountingStrategy
{
public:
    CountingStrategy(const MoveCycle &cycle, Rng &rng, int maxDepth, int maxTables)
        : m_rng(rng.next())
        , m_recent(cycle)
        , m_decay(rng.pick(std::array{1.F, 1.F, 1.F, 0.99F, 0.97F, 0.9F, 0.75F, 0.01F}))
        , m_normalisesTables(chance(rng, 0.4))
        , m_answer(rng.pick(std::array{Likeliest, Likeliest, Likeliest, Best, Best, Rarest, Drawn}))
        , m_firstAmongEquals(chance(rng, 0.6))
    {
        for (int left = between(rng, 1, maxTables); left > 0; --left)
            m_tables.emplace_back(randomContext(rng, maxDepth), m_recent);
    }

    Position operator()(Position own, Position other)
    {
        const MoveCycle &cycle = m_recent.cycle();
        m_recent.add(other, own);
        Scores sum{};
        for (ContextTable<Scores> &table : m_tables) {
            const Position actual = cycle.distance(table.origin(), other);
            for (Position position = 0; table.applies() && position < cycle.size(); ++position)
                decayAndAdd(table.row()[position], m_decay, position == actual ? 1 : 0);
            table.update(m_recent);
            const float weight =
                m_normalisesTables ? 1 / (dot(table.row(), {1, 1, 1, 1, 1}) + 1) : 1;
            addScaled(sum, cycle.rotated(table.row(), table.origin()), weight);
        }
        return answer(sum);
    }

private:
    enum Answer : std::uint8_t { Likeliest, Best, Rarest, Drawn };

    Position answer(Scores tally)
    {
        const MoveCycle &cycle = m_recent.cycle();
        for (Position position = 0; position < cycle.size(); ++position)
            tally[position] +=
                1e-3F * (m_firstAmongEquals ? 1 : static_cast<float>(m_rng.fraction()));
        Scores scaled{};
        addScaled(scaled, tally, (m_answer == Rarest ? -1.F : 1.F) / dot(tally, {1, 1, 1, 1, 1}));
        switch (m_answer) {
        case Likeliest:
            return cycle.up(cycle.argmax(scaled), 1);
        case Best:
            return cycle.argmax(cycle.payoffsAgainst(scaled));
        case Rarest:
            return cycle.distance(1, cycle.argmax(scaled));
        case Drawn:
            break;
        }
        return cycle.up(drawPosition(cycle, scaled, m_rng), 1);
    }

    Rng m_rng;
    RecentRounds m_recent;
    float m_decay;
    bool m_normalisesTables;
    Answer m_answer;
    bool m_firstAmongEquals;
    std::vector<ContextTable<Scores>> m_tables;
};

/// Finds the longest earlier match with the latest rounds, and beats the other side's next move.
class MatchingStrategy
{
public:
    enum Compared : std::uint8_t { OtherMoves, OwnMoves, BothMoves };
    static constexpr std::array allCompared{OtherMoves, OwnMoves, BothMoves};

    struct Settings
    {
        Compared compared = OtherMoves;
        int maxLength = 0;
        int maxAge = 0;
        bool prefersEarliest = false;
    };

    MatchingStrategy(const MoveCycle &cycle, Seed seed, const Settings &settings)
        : m_cycle(cycle)
        , m_rng(seed)
        , m_settings(settings)
    {
    }

    Position operator()(Position own, Position other)
    {
        const Position key =
            std::array{other, own, own * maxPositions + other}[m_settings.compared];
        m_otherMoves.push_back(other);
        m_keys.push_back(static_cast<std::uint8_t>(key));
        // Each earlier round either extends the match that ended one round before it, or breaks it.
        m_lengths.insert(m_lengths.begin(), 0);
        const int earlier = static_cast<int>(m_keys.size()) - 1;
        const int first = std::max(earlier - m_settings.maxAge, 0);
        const std::uint8_t longest = extend(std::span(m_lengths).subspan(first, earlier - first),
                                            std::span(m_keys).subspan(first), m_keys.back(),
                                            static_cast<std::uint8_t>(m_settings.maxLength));
        if (longest == 0)
            return randomPosition(m_cycle, m_rng);

        const int direction = m_settings.prefersEarliest ? 1 : -1;
        int round = m_settings.prefersEarliest ? first : earlier - 1;
        while (m_lengths[round] != longest)
            round += direction;
        return m_cycle.up(m_otherMoves[round + 1], 1);
    }

private:
    static std::uint8_t extend(std::span<std::uint8_t> lengths, std::span<const std::uint8_t> keys,
                               std::uint8_t latest, std::uint8_t limit)
    {
        std::uint8_t longest = 0;
        for (std::size_t round = 0; round < lengths.size(); ++round) {
            const std::uint8_t longer = std::min<std::uint8_t>(lengths[round] + 1, limit);
            lengths[round] = keys[round] == latest ? longer : 0;
            longest = std::max(longest, lengths[round]);
        }
        return longest;
    }

    MoveCycle m_cycle;
    Rng m_rng;
    Settings m_settings;
    std::vector<Position> m_otherMoves;
    std::vector<std::uint8_t> m_keys;
    std::vector<std::uint8_t> m_lengths;
};

/// Runs a strategy from the opponent's side, to predict what an opponent who used it would play.
Strategy withSidesSwapped(Strategy strategy)
{
    return
        [swapped = std::move(strategy)](Position one, Position two) { return swapped(two, one); };
}

MatchingStrategy::Settings randomMatcherSettings(Rng &rng)
{
    return {.compared = rng.pick(MatchingStrategy::allCompared),
            .maxLength = rng.pick(std::array{1, 2, 3, 4, 5, 6, 8, 12, 20, 50}),
            .maxAge = rng.pick(std::array{1000, 1000, 1000, 1000, 300, 60}),
            .prefersEarliest = chance(rng, 0.15)};
}

} // namespace

Strategy makeHabitStrategy(const MoveCycle &cycle, Rng &rng)
{
    return HabitStrategy(cycle, rng);
}

Strategy makeLearningStrategy(const MoveCycle &cycle, Rng &rng)
{
    if (!chance(rng, 0.2))
        return CountingStrategy(cycle, rng, 4, between(rng, 1, 5));
    const MatchingStrategy::Settings settings = randomMatcherSettings(rng);
    return MatchingStrategy(cycle, rng.next(), settings);
}

Strategies makeStrategyPool(const MoveCycle &cycle, Rng &rng)
{
    const bool predictsSelf = chance(rng, 0.8);
    Strategies pool;
    for (int left = chance(rng, 0.75) ? between(rng, 1, 3) : 0; left > 0; --left) {
        MatchingStrategy::Settings settings = randomMatcherSettings(rng);
        for (const MatchingStrategy::Compared compared : MatchingStrategy::allCompared) {
            settings.compared = compared;
            pool.emplace_back(MatchingStrategy(cycle, rng.next(), settings));
            if (predictsSelf)
                pool.push_back(withSidesSwapped(MatchingStrategy(cycle, rng.next(), settings)));
        }
    }
    const int maxDepth = between(rng, 0, 4);
    for (int left = between(rng, pool.empty() ? 2 : 0, 8); left > 0; --left) {
        pool.emplace_back(CountingStrategy(cycle, rng, maxDepth, 1));
        if (predictsSelf)
            pool.push_back(withSidesSwapped(pool.back()));
    }
    return pool;
}

} // namespace jokenpo::training
