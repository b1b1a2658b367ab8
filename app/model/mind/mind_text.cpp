#include "model/mind/mind_text.h"

#include "model/mind/decision_text.h"
#include "model/play/match_text.h"
#include "text/words.h"

namespace jokenpo {

QString MindText::title() const
{
    if (m_mind.onlooker())
        return m_mind.onlooker()->id == reactionMatrixId
                   ? tr("What Reaction Matrix would expect")
                   : tr("What %1 would expect").arg(Words::translated(m_mind.onlooker()->name));
    if (!speaksToSubject())
        return tr("The mind of %1").arg(readerName());
    return m_mind.playedRound() ? tr("What it expected you to play")
                                : tr("What it expects you to play");
}

QString MindText::reason() const
{
    return evidence() + u' '
           + (m_mind.onlooker() ? onlookerRemark() : DecisionText(m_mind).decision());
}

QString MindText::detailTitle() const
{
    const Evidence &evidence = m_mind.explanation().evidence;
    if (std::holds_alternative<Reactions>(evidence))
        return speaksToSubject() ? tr("Your reactions") : tr("Reactions of %1").arg(subjectName());
    return std::holds_alternative<Reasons>(evidence) ? tr("What weighed most") : QString();
}

QString MindText::detailLegend() const
{
    const Evidence &evidence = m_mind.explanation().evidence;
    if (std::holds_alternative<Reactions>(evidence))
        return speaksToSubject() ? tr("it played ↓  you replied →") : tr("faced ↓  replied →");
    return std::holds_alternative<Reasons>(evidence) ? tr("points to") : QString();
}

ReasonText MindText::wordsFor(const Reason &reason) const
{
    return {reason, speaksToSubject() ? tr("you") : subjectName(), m_mind.roundNumber()};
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
    const Evidence &evidence = m_mind.explanation().evidence;
    if (m_mind.roundNumber() == 1 && !std::holds_alternative<ExternalForecast>(evidence)
        && m_mind.mainReasons().empty())
        return tr("In round 1 there is nothing to go on.");
    return std::visit([this](const auto &kind) { return describe(kind); }, evidence);
}

QString MindText::describe(const Reactions &reactions) const
{
    const Move cue = reactions.cue.value_or(Move::Rock);
    const MoveCounts &row = reactions.counts[cue];
    if (totalOf(row) == 0)
        return tr("No reply to %1 has been counted yet.").arg(Words::moveName(cue));
    if (speaksToSubject())
        return tr("After its %1, you played %2 %3.")
            .arg(Words::moveName(cue), likeliest(), timesIn(row));
    return tr("After facing %1, %2 played %3 %4.")
        .arg(Words::moveName(cue), subjectName(), likeliest(), timesIn(row));
}

QString MindText::describe(const Frequencies &frequencies) const
{
    return tr("The favourite so far: %1, %2.").arg(likeliest(), timesIn(frequencies.counts));
}

QString MindText::describe(const Repetition & /*repetition*/) const
{
    return tr("It always expects the last move again: %1.").arg(likeliest());
}

QString MindText::describe(const Precedent &precedent) const
{
    if (precedent.length == 0)
        return tr("The last move had never come before.");
    return tr("The latest run of %Ln move(s) also ended round %1, and %2 came next.", nullptr,
              precedent.length)
        .arg(Words::number(precedent.endRound), likeliest());
}

QString MindText::describe(const Reasons &reasons) const
{
    if (reasons.dice > 0.5)
        return tr("The moves look random (%1 sure), so the clues count for little.")
            .arg(Words::percent(std::min(reasons.dice, 0.99)));
    const Forecast &forecast = m_mind.explanation().forecast;
    const double highest = std::ranges::max(forecast.values);
    constexpr double nearly = 0.03;
    if (highest < chanceLevel(m_mind.variant()) + nearly)
        return tr("The clues add up to little more than chance.");
    std::vector<Move> leaders;
    std::ranges::copy_if(movesOf(m_mind.variant()), std::back_inserter(leaders),
                         [&](Move move) { return forecast[move] > highest - nearly; });
    return tr("Added up, the clues point to %1.").arg(Words::moveList(leaders));
}

QString MindText::describe(const ExternalForecast &lock) const
{
    return (lock.wasSent ? tr("%1 sent this forecast itself.")
                         : tr("%1 has sent no forecast for this round."))
        .arg(readerName());
}

QString MindText::likeliest() const
{
    return Words::moveList(likeliestMoves(m_mind.variant(), m_mind.explanation().forecast));
}

QString MindText::timesIn(const MoveCounts &counts)
{
    const int most = std::ranges::max(counts.values);
    const bool isShared = std::ranges::count(counts.values, most) > 1;
    return (isShared ? tr("%Ln time(s) each in %1", nullptr, most)
                     : tr("%Ln time(s) in %1", nullptr, most))
        .arg(Words::number(totalOf(counts)));
}

QString MindText::onlookerRemark() const
{
    if (m_mind.isReplaying())
        return tr("It was only looking on.");
    if (m_mind.config().players.mode() != PlayMode::TwoPeople)
        return tr("%1 itself makes no forecast.").arg(readerName());
    const auto &safest = m_mind.explanation().candidates;
    if (safest.size() == movesOf(m_mind.variant()).size())
        return tr("No reply stands out.");
    return (safest.size() == 1 ? tr("The safest reply was %1.") : tr("The safest replies were %1."))
        .arg(Words::moveList(safest));
}

bool MindText::speaksToSubject() const
{
    return m_mind.config().players.mode() == PlayMode::Solo;
}

QString MindText::subjectName() const
{
    return m_mind.config().players.nameOf(m_mind.subject());
}

QString MindText::readerName() const
{
    return m_mind.config().players.nameOf(opponentOf(m_mind.subject()));
}

} // namespace jokenpo
