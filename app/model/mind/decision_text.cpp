#include "model/mind/decision_text.h"

#include "text/words.h"

namespace jokenpo {

QString DecisionText::exploration() const
{
    const Explanation &thinking = m_mind.explanation();
    if (thinking.tactic != Tactic::Explore)
        return {};
    return tr("exploring, %L1 of %L2").arg(m_mind.roundNumber()).arg(thinking.warmUp);
}

QString DecisionText::decision() const
{
    const std::optional<Round> round = m_mind.playedRound();
    if (!round)
        return intention();

    const Move own = round->moves[opponentOf(m_mind.subject())];
    const QString move = Words::moveName(own);
    switch (m_mind.explanation().tactic) {
    case Tactic::Explore:
        return tr("Still %1, so it picked %2 at random.").arg(exploration(), move);
    case Tactic::Safest:
        return tr("%1 was its safest reply, at %2 risk of losing.").arg(move, risk());
    case Tactic::Strongest:
        return tr("Of its safest replies, %1 was likeliest to win.").arg(move);
    case Tactic::RandomTieBreak:
        return tr("It drew %1 from equally good replies.").arg(move);
    case Tactic::Counter:
        return tr("It chose %1 to beat that.").arg(move);
    case Tactic::BestPayoff:
        if (own == m_mind.explanation().candidates.front())
            return tr("%1 was its best bet: %2.").arg(move, odds());
        return tr("Two replies were about as good, and it picked %1.").arg(move);
    case Tactic::Opening:
        return tr("It always opens at random, and picked %1.").arg(move);
    case Tactic::Guard:
        return tr("Guard on: it was being outguessed, so it picked %1 at random.").arg(move);
    case Tactic::Unknown:
        return tr("It played %1.").arg(move);
    }
    Q_UNREACHABLE();
}

QString DecisionText::intention() const
{
    const Explanation &thinking = m_mind.explanation();
    const QString moves = Words::moveList(thinking.candidates);
    switch (thinking.tactic) {
    case Tactic::Explore:
        return tr("It is %1, so it plays at random.").arg(exploration());
    case Tactic::Safest:
        return tr("%1 is its safest reply, at %2 risk of losing.").arg(moves, risk());
    case Tactic::Strongest:
        return tr("Of its safest replies, %1 is likeliest to win.").arg(moves);
    case Tactic::Counter:
        return tr("It will play to beat that.");
    case Tactic::BestPayoff:
        return tr("%1 is its best bet: %2.")
            .arg(Words::moveName(thinking.candidates.front()), odds());
    case Tactic::Opening:
        return tr("It always opens at random.");
    case Tactic::Guard:
        return tr("Guard on: it is being outguessed, so it plays at random.");
    case Tactic::Unknown:
        return tr("Its move stays sealed.");
    case Tactic::RandomTieBreak:
        if (thinking.candidates.size() == movesOf(m_mind.variant()).size())
            return tr("No reply is better, so it plays at random.");
        return tr("It draws lots between %1.").arg(moves);
    }
    Q_UNREACHABLE();
}

QString DecisionText::risk() const
{
    const Explanation &thinking = m_mind.explanation();
    return Words::percent(riskOf(m_mind.variant(), thinking.forecast, thinking.candidates.front()));
}

QString DecisionText::odds() const
{
    const Explanation &thinking = m_mind.explanation();
    const Move best = thinking.candidates.front();
    const double wins =
        1 - thinking.forecast[best] - riskOf(m_mind.variant(), thinking.forecast, best);
    return tr("%1 to win, %2 to lose").arg(Words::percent(wins), risk());
}

} // namespace jokenpo
