#include "model/mind_text.h"

#include "model/match_text.h"
#include "text/words.h"

namespace jokenpo {

QString MindText::title() const
{
    if (m_mind.isOnlooker())
        return m_mind.onlooker().id == reactionMatrixId
                   ? tr("What Reaction Matrix would expect")
                   : tr("What %1 would expect").arg(Words::translated(m_mind.onlooker().name));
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
    if (m_mind.roundNumber() == 1 && !std::holds_alternative<Claim>(evidence)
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

QString MindText::describe(const Claim &claim) const
{
    return (claim.wasSent ? tr("%1 sent this forecast itself.")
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

QString MindText::decision() const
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
    case Tactic::DrawLots:
        return tr("It drew %1 from equally good replies.").arg(move);
    case Tactic::Counter:
        return tr("It chose %1 to beat that.").arg(move);
    case Tactic::Gainful:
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
    case Tactic::Counter:
        return tr("It will play to beat that.");
    case Tactic::Gainful:
        return tr("%1 is its best bet: %2.")
            .arg(Words::moveName(thinking.candidates.front()), odds());
    case Tactic::Opening:
        return tr("It always opens at random.");
    case Tactic::Guard:
        return tr("Guard on: it is being outguessed, so it plays at random.");
    case Tactic::Unknown:
        return tr("Its move stays sealed.");
    case Tactic::DrawLots:
        if (thinking.candidates.size() == movesOf(m_mind.variant()).size())
            return tr("No reply is better, so it plays at random.");
        return tr("It draws lots between %1.").arg(moves);
    }
    Q_UNREACHABLE();
}

QString MindText::onlookerRemark() const
{
    if (m_mind.isReplaying())
        return tr("It was only looking on.");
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

QString MindText::odds() const
{
    const Explanation &thinking = m_mind.explanation();
    const Move best = thinking.candidates.front();
    const double wins =
        1 - thinking.forecast[best] - riskOf(m_mind.variant(), thinking.forecast, best);
    return tr("%1 to win, %2 to lose").arg(Words::percent(wins), risk());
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
