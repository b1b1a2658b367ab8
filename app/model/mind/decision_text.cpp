#include "model/mind/decision_text.h"

#include "text/words.h"

namespace jokenpo {

QString DecisionText::decision() const
{
    const std::optional<Round> round = m_mind.playedRound();
    if (!round)
        return intention();

    const Explanation &thinking = m_mind.explanation();
    const Move own = round->moves[opponentOf(m_mind.subject())];
    const QString move = Words::moveName(own);
    switch (thinking.tactic) {
    case Tactic::Explore:
        return tr("I was still studying you, so I picked %1 at random.").arg(move);
    case Tactic::Safest:
        return tr("%1 was my safest reply.").arg(move);
    case Tactic::RandomTieBreak:
        return tr("Several replies were as good, and I drew %1.").arg(move);
    case Tactic::BestPayoff:
        if (const Move guess = likeliestMoves(m_mind.variant(), thinking.forecast).front();
            !beats(m_mind.variant(), own, guess)) {
            return (own == thinking.candidates.front()
                        ? tr("All told, %1 was my best bet.")
                        : tr("It was a close call, and I went with %1."))
                .arg(move);
        }
        [[fallthrough]];
    case Tactic::Strongest:
    case Tactic::Counter:
        return tr("So I played %1.").arg(move);
    case Tactic::Opening:
        return (m_mind.roundNumber() == 1 ? tr("I always open at random, and picked %1.")
                                          : tr("I was starting over, so I picked %1 at random."))
            .arg(move);
    case Tactic::Guard:
        return tr("You keep outguessing me, so I picked %1 at random.").arg(move);
    case Tactic::Unknown:
        return tr("I played %1.").arg(move);
    }
    Q_UNREACHABLE();
}

QString DecisionText::intention() const
{
    const Explanation &thinking = m_mind.explanation();
    switch (thinking.tactic) {
    case Tactic::Explore:
        return tr("I'm still studying you, so I'll throw at random.");
    case Tactic::Safest:
    case Tactic::Strongest:
        return tr("%1 is my safest reply.").arg(Words::moveName(thinking.candidates.front()));
    case Tactic::RandomTieBreak:
        if (thinking.candidates.size() == movesOf(m_mind.variant()).size())
            return tr("No reply is better, so I'll throw at random.");
        return tr("I'll draw lots between %1.").arg(Words::moveList(thinking.candidates));
    case Tactic::Counter:
        return tr("I'll play to beat that.");
    case Tactic::BestPayoff:
        return tr("%1 is my best bet.").arg(Words::moveName(thinking.candidates.front()));
    case Tactic::Opening:
        return m_mind.roundNumber() == 1 ? tr("I always open at random.")
                                         : tr("I'm starting over, so I'll throw at random.");
    case Tactic::Guard:
        return tr("You keep outguessing me, so I'll throw at random.");
    case Tactic::Unknown:
        return tr("My move stays sealed.");
    }
    Q_UNREACHABLE();
}

} // namespace jokenpo
