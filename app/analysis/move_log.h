#pragma once

#include "core/forecast.h"
#include "core/match.h"

#include <functional>

namespace jokenpo {

/// The context of a move: the player's two previous moves and the opponent's previous move. Those
/// that do not exist yet at the start of a game are empty.
struct MoveContext
{
    std::optional<Move> beforeLast;
    std::optional<Move> last;
    std::optional<Move> faced;

    bool operator==(const MoveContext &) const = default;
};

/// Counts one player's moves by their MoveContext, over any number of games of one variant.
class MoveLog
{
public:
    using Filter = std::function<bool(const MoveContext &)>;

    struct Entry
    {
        MoveContext context;
        MoveCounts next;
    };

    explicit MoveLog(Variant variant = Variant::Classic);

    void startGame();
    void add(Move move, Move faced);

    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] int games() const { return m_games; }
    [[nodiscard]] int rounds() const { return static_cast<int>(m_leads.size()); }

    /// One for every context that has come up.
    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }

    /// The counts of the moves played in the contexts that `filter` accepts.
    [[nodiscard]] MoveCounts after(const Filter &filter) const;

    /// The player's wins minus losses after each round.
    [[nodiscard]] const std::vector<int> &leads() const { return m_leads; }

    /// The 95% bound on the lead that random play gives, either way, after this many rounds.
    [[nodiscard]] double chanceLeadBound(double rounds) const;

private:
    static constexpr std::size_t valuesPerField = allMoves.size() + 1;

    Variant m_variant;
    MoveContext m_now;
    std::vector<Entry> m_entries;
    /// For each context, its index in `m_entries` plus 1, or 0 if it has not come up.
    std::array<std::uint8_t, valuesPerField * valuesPerField * valuesPerField> m_entryNumbers{};
    std::vector<int> m_leads;
    int m_games = 0;
};

/// Adds one seat's moves to the log as a game, unless the match has none from `firstRound` on.
void addGame(MoveLog &log, const Match &match, Seat seat, int firstRound = 0);

} // namespace jokenpo
