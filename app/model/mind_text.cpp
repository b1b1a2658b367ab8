#include "model/mind_text.h"

#include "model/match_text.h"
#include "text/words.h"

namespace jokenpo {

QString MindText::title() const
{
    if (m_mind.isOnlooker())
        return tr("What Reaction Matrix would expect");
    if (!speaksToSubject())
        return tr("The mind of %1").arg(readerName());
    return m_mind.playedRound() ? tr("What it expected you to play")
                                : tr("What it expects you to play");
}

QString MindText::reason() const
{
    return evidence() + u' ' + (m_mind.isOnlooker() ? onlookerRemark() : decision());
}

QString MindText::exploration() const
{
    const Explanation &thinking = m_mind.explanation();
    if (thinking.tactic != Tactic::Explore)
        return {};
    return tr("exploring, %L1 of %L2").arg(m_mind.roundNumber()).arg(thinking.warmUp);
}

QString MindText::reactionsTitle() const
{
    return speaksToSubject() ? tr("Your reactions") : tr("Reactions of %1").arg(subjectName());
}

QString MindText::reactionsLegend() const
{
    return speaksToSubject() ? tr("it played ↓  you replied →") : tr("faced ↓  replied →");
}

QString MindText::hitRate() const
{
    const HitRate rate = m_mind.hitRate();
    if (rate.guesses == 0)
        return tr("No guesses yet");
    return tr("Guessed %1 of %2 right: %3 (chance: %4)")
        .arg(Words::number(rate.hits), Words::number(rate.guesses),
             Words::percent(static_cast<double>(rate.hits) / rate.guesses),
             Words::percent(chanceLevel(m_mind.variant())));
}

QString MindText::evidence() const
{
    const Explanation &thinking = m_mind.explanation();
    if (!thinking.reactions.cue)
        return tr("In round 1 there is nothing to go on.");

    const QString cue = Words::moveName(*thinking.reactions.cue);
    const MoveCounts &row = thinking.reactions.counts[*thinking.reactions.cue];
    if (totalOf(row) == 0)
        return tr("No reply to %1 has been counted yet.").arg(cue);

    const std::vector<Move> likeliest = likeliestMoves(m_mind.variant(), thinking.forecast);
    const int count = row[likeliest.front()];
    const QString moves = Words::moveList(likeliest);
    const QString times = (likeliest.size() == 1 ? tr("%Ln time(s) in %1", nullptr, count)
                                                 : tr("%Ln time(s) each in %1", nullptr, count))
                              .arg(Words::number(totalOf(row)));
    if (speaksToSubject())
        return tr("After its %1, you played %2 %3.").arg(cue, moves, times);
    return tr("After facing %1, %2 played %3 %4.").arg(cue, subjectName(), moves, times);
}

QString MindText::decision() const
{
    const std::optional<Round> round = m_mind.playedRound();
    if (!round)
        return intention();

    const QString move = Words::moveName(round->moves[opponentOf(m_mind.subject())]);
    switch (m_mind.explanation().tactic) {
    case Tactic::Explore:
        return tr("Still %1, so it picked %2 at random.").arg(exploration(), move);
    case Tactic::Safest:
        return tr("%1 was its safest reply, at %2 risk of losing.").arg(move, risk());
    case Tactic::Strongest:
        return tr("Of its safest replies, %1 was likeliest to win.").arg(move);
    case Tactic::DrawLots:
        return tr("It drew %1 from equally good replies.").arg(move);
    }
    Q_UNREACHABLE();
}

QString MindText::intention() const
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
    case Tactic::DrawLots:
        if (thinking.candidates.size() == movesOf(m_mind.variant()).size())
            return tr("No reply is better, so it plays at random.");
        return tr("It draws lots between %1.").arg(moves);
    }
    Q_UNREACHABLE();
}

QString MindText::onlookerRemark() const
{
    if (m_mind.config().mode() != PlayMode::TwoPeople)
        return tr("%1 itself makes no forecast.").arg(readerName());
    const Explanation &thinking = m_mind.explanation();
    if (thinking.candidates.size() > 1)
        return tr("No reply stands out.");
    return tr("The safest reply was %1.").arg(Words::moveList(thinking.candidates));
}

QString MindText::risk() const
{
    const Explanation &thinking = m_mind.explanation();
    return Words::percent(riskOf(m_mind.variant(), thinking.forecast, thinking.candidates.front()));
}

bool MindText::speaksToSubject() const
{
    return m_mind.config().mode() == PlayMode::Solo;
}

QString MindText::subjectName() const
{
    return MatchText::playerName(m_mind.config(), m_mind.subject());
}

QString MindText::readerName() const
{
    return MatchText::playerName(m_mind.config(), opponentOf(m_mind.subject()));
}

} // namespace jokenpo
