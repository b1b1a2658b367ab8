#include "tournament/entrant_record.h"

namespace jokenpo {

double WinCounts::shareOf(qint64 count) const
{
    return total() == 0 ? 0 : static_cast<double>(count) / static_cast<double>(total());
}

void WinCounts::add(int result)
{
    won += result > 0 ? 1 : 0;
    tied += result == 0 ? 1 : 0;
    lost += result < 0 ? 1 : 0;
}

WinCounts &WinCounts::operator+=(const WinCounts &more)
{
    won += more.won;
    tied += more.tied;
    lost += more.lost;
    return *this;
}

EntrantRecord::Meetings &EntrantRecord::Meetings::operator+=(const Meetings &more)
{
    matches += more.matches;
    rounds += more.rounds;
    points += more.points;
    opponentPoints += more.opponentPoints;
    forfeits += more.forfeits;
    opponentForfeits += more.opponentForfeits;
    voidRounds += more.voidRounds;
    return *this;
}

EntrantRecord::EntrantRecord(const Plan &plan)
    : m_meetings(plan.size())
    , m_moves(plan.rules.variant)
{
}

void EntrantRecord::add(const MatchRecord &record, Seat seat)
{
    const MatchRecord::Side &own = record.sides[seat];
    const MatchRecord::Side &other = record.sides[opponentOf(seat)];
    const int opponent = record.pairing.entrants[opponentOf(seat)];

    Meetings &meetings = m_meetings[opponent];
    const Verdict verdict = record.verdict(seat);
    meetings.matches.add((verdict == Verdict::Won ? 1 : 0) - (verdict == Verdict::Lost ? 1 : 0));
    meetings.voidRounds += record.voidRounds;
    meetings.points += own.score;
    meetings.opponentPoints += other.score;
    meetings.forfeits += own.fault ? 1 : 0;
    meetings.opponentForfeits += other.fault ? 1 : 0;
    for (const PerSeat<Move> &moves : record.moves) {
        const int result = payoff(m_moves.variant(), moves[seat], moves[opponentOf(seat)]);
        meetings.rounds.add(result);
        m_rounds.add(result);
    }
    if (own.fault)
        addForfeit(*own.fault, own.log, opponent);

    const int quota = maxStudiedRounds / static_cast<int>(m_meetings.size() - 1);
    const int taken =
        std::min(quota - meetings.studiedRounds, static_cast<int>(record.moves.size()));
    meetings.studiedRounds += taken;
    if (taken > 0)
        study(std::span(record.moves).first(taken), seat);
}

void EntrantRecord::study(std::span<const PerSeat<Move>> rounds, Seat seat)
{
    m_moves.startGame();
    for (const PerSeat<Move> &moves : rounds)
        m_moves.add(moves[seat], moves[opponentOf(seat)]);
}

void EntrantRecord::addForfeit(const Fault &fault, const QString &log, int opponent)
{
    bool isNewKind = true;
    for (ForfeitGroup &group : m_forfeits) {
        if (group.fault.kind != fault.kind)
            continue;
        isNewKind = false;
        if (group.fault.quote == fault.quote && group.fault.number == fault.number) {
            ++group.count;
            return;
        }
    }
    if (isNewKind || m_forfeits.size() < usualForfeitGroups)
        m_forfeits.push_back({fault, log, opponent});
}

} // namespace jokenpo
