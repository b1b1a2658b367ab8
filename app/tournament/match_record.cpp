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

MatchRules MatchRecord::rulesAsPlayed(MatchRules rules) const
{
    rules.count -= voidRounds;
    return rules.normalized();
}

void MatchRecord::scoreForfeits(const MatchRules &rules)
{
    Match allLost(rules);
    allLost.forfeit({true, true});
    for (const Seat seat : bothSeats) {
        if (sides[seat].fault)
            sides[seat].score = allLost.tally(seat).score;
    }
}

Match MatchRecord::replay(const MatchRules &rules) const
{
    Match match(rulesAsPlayed(rules));
    for (const PerSeat<Move> &round : moves)
        match.play(round[Seat::One], round[Seat::Two]);
    match.forfeit(forfeits());
    match.end();
    return match;
}

} // namespace jokenpo
