#include "bots/reading/reading_bot.h"
#include "bots/reading/trail.h"
#include "training/tactics.h"

#include <algorithm>
#include <cmath>

namespace jokenpo::training {
namespace {

Context anyContext(Rng &rng, int maxDepth)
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

/// Plays by a table of chances over a context of its own play, or round a loop.
class Habit final : public Tactic
{
public:
    Habit(const Wheel &wheel, Rng &rng)
        : m_rng(rng.next())
        , m_trail(wheel)
        , m_context(anyContext(rng, 2))
        , m_sharpness(rng.pick(std::array{0.7F, 1.5F, 3.F, 6.F, 100.F}))
        , m_restlessness(rng.pick(std::array{0.0, 0.0, 0.003, 0.02, 0.08}))
        , m_loopLength(chance(rng, 0.2) ? between(rng, 2, 60) : 0)
    {
        redraw();
    }

    Place next(Place own, Place other) override
    {
        const Wheel &wheel = m_trail.wheel();
        m_trail.add(own, other);
        if (chance(m_rng, m_restlessness))
            redraw();
        const Situation now = m_loopLength > 0 ? Situation{m_trail.rounds() % m_loopLength}
                                               : m_trail.locate(m_context).value_or(Situation{});
        return wheel.up(now.origin, drawPlace(wheel, m_table[now.index], m_rng));
    }

private:
    void redraw()
    {
        m_table.resize(std::max(m_loopLength, m_trail.situationCount(m_context)));
        for (Scores &row : m_table) {
            std::ranges::generate(row, [&] { return static_cast<float>(m_rng.fraction()); });
            row = m_trail.wheel().softmax(row, m_sharpness);
        }
    }

    Rng m_rng;
    Trail m_trail;
    Context m_context;
    float m_sharpness;
    double m_restlessness;
    int m_loopLength;
    std::vector<Scores> m_table;
};

/// Counts what the other side played in a few contexts, and answers the sum.
class Counter final : public Tactic
{
public:
    Counter(const Wheel &wheel, Rng &rng, int maxDepth, int maxTables)
        : m_rng(rng.next())
        , m_trail(wheel)
        , m_decay(rng.pick(std::array{1.F, 1.F, 1.F, 0.99F, 0.97F, 0.9F, 0.75F, 0.01F}))
        , m_evensTables(chance(rng, 0.4))
        , m_answer(rng.pick(std::array{Likeliest, Likeliest, Likeliest, Best, Best, Rarest, Drawn}))
        , m_firstAmongEquals(chance(rng, 0.6))
    {
        for (int left = between(rng, 1, maxTables); left > 0; --left)
            m_tables.emplace_back(anyContext(rng, maxDepth), m_trail);
    }

    Place next(Place own, Place other) override
    {
        const Wheel &wheel = m_trail.wheel();
        m_trail.add(other, own);
        Scores sum{};
        for (ContextTable<Scores> &table : m_tables) {
            const Place came = wheel.distance(table.origin(), other);
            for (Place place = 0; table.applies() && place < wheel.size(); ++place)
                fade(table.row()[place], m_decay, place == came ? 1 : 0);
            table.follow(m_trail);
            const float weight = m_evensTables ? 1 / (dot(table.row(), {1, 1, 1, 1, 1}) + 1) : 1;
            addScaled(sum, wheel.turned(table.row(), table.origin()), weight);
        }
        return answer(sum);
    }

private:
    enum Answer : std::uint8_t { Likeliest, Best, Rarest, Drawn };

    Place answer(Scores tally)
    {
        const Wheel &wheel = m_trail.wheel();
        for (Place place = 0; place < wheel.size(); ++place)
            tally[place] += 1e-3F * (m_firstAmongEquals ? 1 : static_cast<float>(m_rng.fraction()));
        Scores scaled{};
        addScaled(scaled, tally, (m_answer == Rarest ? -1.F : 1.F) / dot(tally, {1, 1, 1, 1, 1}));
        switch (m_answer) {
        case Likeliest:
            return wheel.up(wheel.highest(scaled), 1);
        case Best:
            return wheel.highest(wheel.payoffsAgainst(scaled));
        case Rarest:
            return wheel.distance(1, wheel.highest(scaled));
        case Drawn:
            break;
        }
        return wheel.up(drawPlace(wheel, scaled, m_rng), 1);
    }

    Rng m_rng;
    Trail m_trail;
    float m_decay;
    bool m_evensTables;
    Answer m_answer;
    bool m_firstAmongEquals;
    std::vector<ContextTable<Scores>> m_tables;
};

/// Beats what the other side played after the longest match with the latest rounds.
class Matcher final : public Tactic
{
public:
    struct Settings
    {
        bool comparesOwn = false;
        bool comparesOther = true;
        int longest = 0;
        int reach = 0;
        bool prefersEarliest = false;
    };

    Matcher(const Wheel &wheel, Seed seed, const Settings &settings)
        : m_wheel(wheel)
        , m_rng(seed)
        , m_settings(settings)
    {
    }

    Place next(Place own, Place other) override
    {
        const Place key =
            (m_settings.comparesOwn ? own * maxPlaces : 0) + (m_settings.comparesOther ? other : 0);
        m_followers.push_back(other);
        m_keys.push_back(static_cast<std::uint8_t>(key));
        // The match that ends in each earlier round is the one before it, extended or broken.
        m_lengths.insert(m_lengths.begin(), 0);
        const int earlier = static_cast<int>(m_keys.size()) - 1;
        const int first = std::max(earlier - m_settings.reach, 0);
        const std::uint8_t longest = extend(std::span(m_lengths).subspan(first, earlier - first),
                                            std::span(m_keys).subspan(first), m_keys.back(),
                                            static_cast<std::uint8_t>(m_settings.longest));
        if (longest == 0)
            return anyPlace(m_wheel, m_rng);

        const int direction = m_settings.prefersEarliest ? 1 : -1;
        int round = m_settings.prefersEarliest ? first : earlier - 1;
        while (m_lengths[round] != longest)
            round += direction;
        return m_wheel.up(m_followers[round + 1], 1);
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

    Wheel m_wheel;
    Rng m_rng;
    Settings m_settings;
    std::vector<Place> m_followers;
    std::vector<std::uint8_t> m_keys;
    std::vector<std::uint8_t> m_lengths;
};

class SecondGuess final : public Tactic
{
public:
    explicit SecondGuess(std::unique_ptr<Tactic> tactic)
        : m_tactic(std::move(tactic))
    {
    }

    Place next(Place mine, Place theirs) override { return m_tactic->next(theirs, mine); }

private:
    std::unique_ptr<Tactic> m_tactic;
};

Matcher::Settings anyMatching(Rng &rng)
{
    const int compared = between(rng, 1, 3);
    return {.comparesOwn = compared != 1,
            .comparesOther = compared != 2,
            .longest = rng.pick(std::array{1, 2, 3, 4, 5, 6, 8, 12, 20, 50}),
            .reach = rng.pick(std::array{1000, 1000, 1000, 1000, 300, 60}),
            .prefersEarliest = chance(rng, 0.15)};
}

} // namespace

std::unique_ptr<Tactic> makeHabit(const Wheel &wheel, Rng &rng)
{
    return std::make_unique<Habit>(wheel, rng);
}

std::unique_ptr<Tactic> makeCounter(const Wheel &wheel, Rng &rng, int maxDepth, int maxTables)
{
    return std::make_unique<Counter>(wheel, rng, maxDepth, maxTables);
}

std::unique_ptr<Tactic> makeMatcher(const Wheel &wheel, Rng &rng)
{
    const Matcher::Settings settings = anyMatching(rng);
    return std::make_unique<Matcher>(wheel, rng.next(), settings);
}

Tactics makeMatcherSet(const Wheel &wheel, Rng &rng, bool readsSelf)
{
    Tactics set;
    for (int left = between(rng, 1, 3); left > 0; --left) {
        Matcher::Settings settings = anyMatching(rng);
        for (const int compared : {1, 2, 3}) {
            settings.comparesOwn = compared != 1;
            settings.comparesOther = compared != 2;
            set.push_back(std::make_unique<Matcher>(wheel, rng.next(), settings));
            if (readsSelf)
                set.push_back(
                    makeSecondGuess(std::make_unique<Matcher>(wheel, rng.next(), settings)));
        }
    }
    return set;
}

std::unique_ptr<Tactic> makeSecondGuess(std::unique_ptr<Tactic> tactic)
{
    return std::make_unique<SecondGuess>(std::move(tactic));
}

} // namespace jokenpo::training
