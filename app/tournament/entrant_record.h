#pragma once

#include "analysis/move_log.h"
#include "tournament/match_record.h"

namespace jokenpo {

/// Wins, ties and losses, of rounds or of matches.
struct WinCounts
{
    qint64 won = 0;
    qint64 tied = 0;
    qint64 lost = 0;

    [[nodiscard]] qint64 total() const { return won + tied + lost; }

    /// `count` as a share of the total, or 0 if that is 0.
    [[nodiscard]] double shareOf(qint64 count) const;

    /// `result` is positive for a win and negative for a loss.
    void add(int result);
    WinCounts &operator+=(const WinCounts &more);
};

/// What one entrant's page tells, gathered match by match within a fixed size. Of an opponent it
/// keeps only the scores and the number of forfeits, so a page cannot give away more.
class EntrantRecord
{
public:
    /// Its matches against one opponent.
    struct Meetings
    {
        WinCounts matches;
        WinCounts rounds;
        qint64 points = 0;
        qint64 opponentPoints = 0;
        qint64 forfeits = 0;
        qint64 opponentForfeits = 0;
        qint64 voidRounds = 0;
        int studiedRounds = 0; ///< Those that went into moves().

        Meetings &operator+=(const Meetings &more);
    };

    /// Forfeits that differ at most in their round. The members describe the first of them.
    struct ForfeitGroup
    {
        Fault fault;
        QString log;
        int opponent = 0;
        qint64 count = 1;
    };

    /// Habits are studied in the first rounds against each opponent, up to this many in all.
    static constexpr int maxStudiedRounds = 60'000;

    /// Beyond this many groups, only a new kind of fault starts another.
    static constexpr std::size_t usualForfeitGroups = 5;

    explicit EntrantRecord(const Plan &plan);

    /// The entrant sat in `seat`.
    void add(const MatchRecord &record, Seat seat);

    [[nodiscard]] const Meetings &against(int opponent) const { return m_meetings[opponent]; }
    [[nodiscard]] const WinCounts &rounds() const { return m_rounds; }
    [[nodiscard]] const std::vector<ForfeitGroup> &forfeits() const { return m_forfeits; }
    [[nodiscard]] const MoveLog &moves() const { return m_moves; }

private:
    void study(std::span<const PerSeat<Move>> rounds, Seat seat);
    void addForfeit(const Fault &fault, const QString &log, int opponent);

    std::vector<Meetings> m_meetings;
    WinCounts m_rounds;
    std::vector<ForfeitGroup> m_forfeits;
    MoveLog m_moves;
};

} // namespace jokenpo
