#pragma once

#include "bots/forecasting/move_cycle.h"

#include <optional>

namespace jokenpo {

/// One fact about a round, from the point of view of the player being predicted.
enum class RoundField : std::uint8_t {
    Move,      ///< What they played.
    Faced,     ///< What the other side played.
    Result,    ///< 0 for their loss, 1 for a tie, 2 for their win.
    Step,      ///< Steps up the cycle from their previous move to this one.
    Reply,     ///< Steps up the cycle from the other side's previous move to this one.
    FacedStep, ///< The other side's Step.
};

inline constexpr std::array<RoundField, 6> allRoundFields{
    RoundField::Move, RoundField::Faced, RoundField::Result,
    RoundField::Step, RoundField::Reply, RoundField::FacedStep};

/// The past move that predictions are relative to, as in "one step up from their last move". With
/// `ago` 0 there is none, and predictions are absolute moves.
struct Origin
{
    RoundField field = RoundField::Move;
    int ago = 0;

    bool operator==(const Origin &) const = default;
};

inline constexpr Origin lastMove{RoundField::Move, 1};
inline constexpr Origin lastFaced{RoundField::Faced, 1};

/// The part of the recent history that a prediction is conditioned on, as in an n-gram model. Each
/// count says how many of the latest values of that field are included. For example, `{.moves = 2}`
/// predicts the next move from the player's last two.
struct Context
{
    Origin from;
    int moves = 0;
    int faced = 0;
    int results = 0;
    int steps = 0;
    int replies = 0;
    int facedSteps = 0;
    std::optional<RoundField> delayed; ///< This field is read from one round further back.

    bool operator==(const Context &) const = default;

    [[nodiscard]] constexpr int depthOf(RoundField field) const
    {
        return std::array{
            moves, faced, results, steps, replies, facedSteps}[static_cast<int>(field)];
    }
};

/// The current value of a context. `index` identifies the combination of values in its fields, and
/// `origin` is the position of the move that predictions are relative to.
struct ContextValue
{
    int index = 0;
    Position origin = 0;
};

/// The last few rounds, from the point of view of the player being predicted.
class RecentRounds
{
public:
    static constexpr int capacity = 8;

    explicit RecentRounds(const MoveCycle &cycle)
        : m_cycle(cycle)
    {
    }

    void add(Position move, Position faced);

    /// Forgets every round, as at the start of a match.
    void clear() { *this = RecentRounds(m_cycle); }

    [[nodiscard]] const MoveCycle &cycle() const { return m_cycle; }
    /// Counts every round that was added, including those no longer kept.
    [[nodiscard]] int roundCount() const { return m_rounds; }

    /// `ago` is 1 for the latest round, and at most `capacity`.
    [[nodiscard]] int at(RoundField field, int ago) const { return m_fields[field][ago - 1]; }

    /// How many combinations of values the context's fields can have.
    [[nodiscard]] int combinationCount(const Context &context) const;

    /// The context's current value. Empty until enough rounds have been played to fill it.
    [[nodiscard]] std::optional<ContextValue> valueOf(const Context &context) const;

private:
    [[nodiscard]] int valueCount(RoundField field) const
    {
        return field == RoundField::Result ? 3 : m_cycle.size();
    }

    MoveCycle m_cycle;
    int m_rounds = 0;
    EnumArray<RoundField, std::array<std::uint8_t, capacity>, allRoundFields.size()> m_fields;
};

/// Stores one Row for each value of a context, and tracks which applies to the coming round.
template <typename Row>
class ContextTable
{
public:
    ContextTable(const Context &context, const RecentRounds &recent)
        : m_context(context)
        , m_rows(std::min(recent.combinationCount(context), maxRows))
    {
        update(recent);
    }

    /// Call this whenever `recent` has changed.
    void update(const RecentRounds &recent)
    {
        m_now = recent.valueOf(m_context);
        if (m_now)
            m_now->index %= maxRows;
    }

    [[nodiscard]] const Context &context() const { return m_context; }

    /// False until enough rounds have been played for row() and origin() to be meaningful.
    [[nodiscard]] bool applies() const { return m_now.has_value(); }
    [[nodiscard]] Position origin() const { return now().origin; }
    [[nodiscard]] const Row &row() const { return m_rows[now().index]; }
    [[nodiscard]] Row &row() { return m_rows[now().index]; }

private:
    /// Bounds memory: the deepest five-move contexts have more values than this, and share
    /// rows. It is prime so that they spread evenly.
    static constexpr int maxRows = 6563;

    [[nodiscard]] ContextValue now() const { return m_now.value_or(ContextValue{}); }

    Context m_context;
    std::vector<Row> m_rows;
    std::optional<ContextValue> m_now;
};

} // namespace jokenpo
