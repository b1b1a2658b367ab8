#include "model/play/bet_text.h"

#include "core/forecast.h"

namespace jokenpo {

QString BetText::name()
{
    return tr("The bet");
}

QString BetText::offer(Variant variant)
{
    return tr("I bet I can guess %L1 of your next %L2 throws")
        .arg(betTarget(variant))
        .arg(betRounds);
}

QString BetText::luck(Variant variant)
{
    return tr("Luck would give me about %L1").arg(qRound(betRounds * chanceLevel(variant)));
}

QString BetText::count(int guessed, int throws)
{
    return tr("Guessed %L1 of %L2").arg(guessed).arg(throws);
}

QString BetText::stake() const
{
    const int left = betRounds - m_score.throws;
    if (left == 0)
        return verdict();
    if (m_score.winner == m_person)
        return tr("You've won! %Ln more to set your score", nullptr, left);
    if (m_score.winner)
        return tr("%Ln throw(s) left to save your score", nullptr, left);

    // The misses that the bot can still afford, plus one.
    const int missesToWin = m_score.guessed + left - m_score.target + 1;
    const int guessesToWin = m_score.target - m_score.guessed;
    return missesToWin < guessesToWin
               ? tr("Fool me %Ln more time(s) and you win", nullptr, missesToWin)
               : tr("%Ln more and I win", nullptr, guessesToWin);
}

QString BetText::verdict() const
{
    if (!m_score.winner)
        return {};
    return m_score.winner == m_person ? tr("You win the bet!") : tr("I win the bet!");
}

QString BetText::decision() const
{
    return m_score.winner == m_person ? tr("Out of reach!") : tr("That's %L1!").arg(m_score.target);
}

QString BetText::settled() const
{
    return tr("Settled at throw %L1").arg(m_score.decidedAfter);
}

QString BetText::cause() const
{
    return (m_score.winner == m_person ? tr("I can't get to %L1 any more")
                                       : tr("That makes %L1, as I promised"))
        .arg(m_score.target);
}

QString BetText::result() const
{
    return tr("I guessed %L1 of %L2").arg(m_score.guessed).arg(m_score.throws);
}

QString BetText::odds() const
{
    const int inHundred = qRound(100 * chanceOfGuessing(m_variant, m_score.guessed));
    if (inHundred == 0)
        return tr("Against dice, I'd do this well less than once in 100");
    if (inHundred == 100)
        return tr("Against dice I'd almost always get more");
    return tr("Against dice, I'd do this well %Ln time(s) in 100", nullptr, inHundred);
}

QString BetText::firstRecord() const
{
    return tr("Your best is %L1: the lower, the better").arg(m_score.guessed);
}

QString BetText::titleOf(const Giveaway &giveaway)
{
    return giveaway.isBeyondLuck ? tr("What gave you away") : tr("What may have given you away");
}

QString BetText::certaintyOf(const Giveaway &giveaway)
{
    return giveaway.isBeyondLuck ? tr("That is more than luck.")
                                 : tr("It's only a suspicion: it could be luck.");
}

QString BetText::throwsOf(const Example &example)
{
    const int last = example.round + 1;
    const int first = last - example.roundsBefore();
    return first == last ? tr("Throw %L1").arg(last) : tr("Throws %L1–%L2").arg(first).arg(last);
}

QString BetText::record(int best) const
{
    if (m_score.throws == betRounds && m_score.guessed < best)
        return tr("A new best! It was %L1").arg(best);
    return tr("Your best is %L1").arg(best);
}

} // namespace jokenpo
