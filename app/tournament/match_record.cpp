#include "tournament/match_record.h"

namespace jokenpo {

Verdict MatchRecord::verdict(Seat seat) const
{
    const Side &own = sides[seat];
    const Side &other = sides[opponentOf(seat)];
    if (own.fault || other.fault)
        return own.fault ? Verdict::Lost : Verdict::Won;
    if (own.score == other.score)
        return Verdict::Drawn;
    return own.score > other.score ? Verdict::Won : Verdict::Lost;
}

PerSeat<bool> MatchRecord::forfeits() const
{
    return {sides[Seat::One].fault.has_value(), sides[Seat::Two].fault.has_value()};
}

Match MatchRecord::replay(const MatchRules &rules) const
{
    MatchRules scored = rules;
    scored.count -= voidRounds;
    Match match(scored);
    for (const PerSeat<Move> &round : moves)
        match.play(round[Seat::One], round[Seat::Two]);
    match.forfeit(forfeits());
    match.end();
    return match;
}

} // namespace jokenpo
