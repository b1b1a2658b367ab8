#pragma once

#include "bots/forecasting/move_cycle.h"

#include <optional>

namespace jokenpo {

/// What can be said of one round, from the side of the player who is being read.
enum class RoundField : std::uint8_t {
    Move,      ///< What they played.
    Faced,     ///< What they faced.
    Result,    ///< 0 for their loss, 1 for a tie, 2 for their win.
    Step,      ///< The steps up to their move from their move before.
    Reply,     ///< The steps up to their move from the move that they faced before.
    FacedStep, ///< The other side's Step.
};

inline constexpr std::array allRoundFields{RoundField::Move,   RoundField::Faced,
                                           RoundField::Result, RoundField::Step,
                                           RoundField::Reply,  RoundField::FacedStep};

/// The past move from which the coming one is measured. With `ago` 0 moves stand for themselves.
struct Origin
{
    RoundField field = RoundField::Move;
    int ago = 0;

    bool operator==(const Origin &) const = default;
};

inline constexpr Origin lastMove{RoundField::Move, 1};
inline constexpr Origin lastFaced{RoundField::Faced, 1};

/// A question about a player: given so many of the latest cues of each kind, what comes next?
struct Context
{
    Origin from;
    int moves = 0;
    int faced = 0;
    int results = 0;
    int steps = 0;
    int replies = 0;
    int facedSteps = 0;
    std::optional<RoundField> delayed; ///< This kind of cue is read from one round further back.

    bool operator==(const Context &) const = default;

    [[nodiscard]] constexpr int depthOf(RoundField field) const
    {
        return std::array{
            moves, faced, results, steps, replies, facedSteps}[static_cast<int>(field)];
    }
};

/// Where a context stands now: which combination of its cues holds, and the place of its origin.
struct Situation
{
    int index = 0;
    Position origin = 0;
};

/// The last few rounds, from the side of the player who is being read.
class RecentRounds
{
public:
    static constexpr int capacity = 8;

    explicit RecentRounds(const MoveCycle &cycle)
        : m_cycle(cycle)
    {
    }

    void add(Position move, Position faced);

    [[nodiscard]] const MoveCycle &cycle() const { return m_cycle; }
    [[nodiscard]] int roundCount() const { return m_rounds; }

    /// `ago` is 1 for the latest round, and at most `reach`.
    [[nodiscard]] int at(RoundField field, int ago) const { return m_fields[field][ago - 1]; }

    /// How many combinations the context's cues have.
    [[nodiscard]] int situationCount(const Context &context) const;

    /// Empty until enough rounds have been played to tell.
    [[nodiscard]] std::optional<Situation> locate(const Context &context) const;

private:
    [[nodiscard]] int valueCount(RoundField field) const
    {
        return field == RoundField::Result ? 3 : m_cycle.size();
    }

    MoveCycle m_cycle;
    int m_rounds = 0;
    EnumArray<RoundField, std::array<std::uint8_t, capacity>, allRoundFields.size()> m_fields;
};

/// A Row for each situation of a context, with the one that applies to the coming round at hand.
template <typename Row>
class ContextTable
{
public:
    ContextTable(const Context &context, const RecentRounds &recent)
        : m_context(context)
        , m_rows(std::min(recent.situationCount(context), maxRows))
    {
        update(recent);
    }

    /// Call it after each round is added to the trail.
    void update(const RecentRounds &recent)
    {
        m_now = recent.locate(m_context);
        if (m_now)
            m_now->index %= maxRows;
    }

    [[nodiscard]] const Context &context() const { return m_context; }

    /// Whether there is a current row and origin yet.
    [[nodiscard]] bool applies() const { return m_now.has_value(); }
    [[nodiscard]] Position origin() const { return now().origin; }
    [[nodiscard]] const Row &row() const { return m_rows[now().index]; }
    [[nodiscard]] Row &row() { return m_rows[now().index]; }

private:
    /// A prime. The deepest five-move contexts have more situations, and share rows.
    static constexpr int maxRows = 6563;

    [[nodiscard]] Situation now() const { return m_now.value_or(Situation{}); }

    Context m_context;
    std::vector<Row> m_rows;
    std::optional<Situation> m_now;
};

} // namespace jokenpo
