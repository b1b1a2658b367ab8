#pragma once

#include "core/forecast.h"
#include "core/match.h"

#include <functional>

namespace jokenpo {

/// What came just before a move. At the start of a game some of it is missing.
struct Occasion
{
    std::optional<Move> beforeLast;
    std::optional<Move> last;
    std::optional<Move> faced;
};

/// What one player did on every occasion, in any number of games of one variant.
class MoveLog
{
public:
    using Filter = std::function<bool(const Occasion &)>;

    struct Entry
    {
        Occasion occasion;
        MoveCounts next;
    };

    explicit MoveLog(Variant variant = Variant::Classic);

    void startGame();
    void add(Move move, Move faced);

    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] int games() const { return m_games; }
    [[nodiscard]] int rounds() const { return static_cast<int>(m_leads.size()); }

    /// One for every occasion that has come up.
    [[nodiscard]] const std::vector<Entry> &entries() const { return m_entries; }

    /// The moves that followed the occasions that pass.
    [[nodiscard]] MoveCounts after(const Filter &filter) const;

    /// The player's wins minus losses after each round.
    [[nodiscard]] const std::vector<int> &leads() const { return m_leads; }

    /// After this many rounds, luck alone keeps the lead within this of zero 19 times in 20.
    [[nodiscard]] double luckAfter(double rounds) const;

private:
    static constexpr std::size_t choices = allMoves.size() + 1;

    Variant m_variant;
    Occasion m_now;
    std::vector<Entry> m_entries;
    std::array<std::uint8_t, choices * choices * choices> m_entryNumbers{}; ///< From 1.
    std::vector<int> m_leads;
    int m_games = 0;
};

/// Adds one seat's moves to the log, as a game.
void addGame(MoveLog &log, const Match &match, Seat seat);

} // namespace jokenpo
