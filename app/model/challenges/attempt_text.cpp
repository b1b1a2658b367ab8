#include "model/challenges/attempt_text.h"

#include "model/challenges/challenge_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

QString AttemptText::standing() const
{
    const Challenge &challenge = m_match.challenge();
    if (challenge.goal == Goal::WinNineInTen)
        return tr("Wins in the last %L1: %L2").arg(goalWindow).arg(m_progress.recentWins);
    if (challenge.goal == Goal::StayUnread)
        return tr("Times read: %L1").arg(m_progress.reads);
    return tr("Wins: %L1").arg(m_progress.wins);
}

QString AttemptText::prospect() const
{
    if (m_match.isFinished())
        return {};
    if (m_match.isRepeatedDaily())
        return tr("on a second try");
    const Challenge &challenge = m_match.challenge();
    // With one star left, only the last limit matters.
    const int stars = m_match.stars() > 1 ? challenge.starsFor(m_progress.figure) : 1;
    return ChallengeText::limit(challenge, stars);
}

QString AttemptText::hints() const
{
    QStringList lines;
    for (int index = 0; index < m_match.attempt().hints; ++index)
        lines << ChallengeText::hint(m_match.opponent(), index, m_progress.rounds);
    return lines.join(u'\n');
}

std::optional<Remark> AttemptText::remark() const
{
    if (m_match.isFinished()) {
        return m_match.stars() > 0
                   ? Remark{tr("You got me!"), tr("Well read"), Mood::Sad}
                   : Remark{tr("Not this time!"), tr("Care to try again?"), Mood::Smug};
    }
    if (m_progress.rounds == 0)
        return greeting();

    const auto &change = m_match.opponent().change;
    if (change && m_progress.rounds == change->afterRound + 1)
        return Remark{tr("Surprise!"), tr("I got bored of that one"), Mood::Happy};
    const int streak = m_match.presenter().shown().tally(Seat::One).streak;
    if (m_progress.figure == m_progress.rounds + 1)
        return Remark{tr("No, no, no…"), tr("One more win and you have me"), Mood::Surprised};
    if (streak >= 4)
        return Remark{tr("Uh-oh"), tr("Are you on to me?"), Mood::Surprised};
    return isStuck() ? nudge() : std::nullopt;
}

Remark AttemptText::greeting() const
{
    if (m_match.isRepeatedDaily())
        return {tr("You again!"), tr("My trick is the same all day"), Mood::Smug};
    if (m_match.isRetry())
        return {tr("I've drawn my trick afresh"), tr("It may not be the last one"), Mood::Thinking};
    return {tr("I have a trick"), tr("Can you find it?"), Mood::Thinking};
}

std::optional<Remark> AttemptText::coaching(const Explanation &plan) const
{
    constexpr int roundsToAnnounce = 4;
    const int sinceWarmUp = m_progress.rounds - plan.warmUp;
    if (m_match.isFinished() || sinceWarmUp < 0 || sinceWarmUp > roundsToAnnounce + 1)
        return std::nullopt;
    if (sinceWarmUp >= roundsToAnnounce)
        return Remark{tr("No more telling!"), tr("Find my reply in my panel"), Mood::Smug};
    if (plan.candidates.size() > 1)
        return Remark{tr("I'll draw lots next"), tr("My panel shows no best reply"),
                      Mood::Thinking};
    return Remark{tr("Next I'll play %1").arg(Words::moveName(plan.candidates.front())),
                  tr("My panel calls it my safest reply"), Mood::Calm};
}

/// It stays true for a few rounds in every ten, so that the bot does not nag.
bool AttemptText::isStuck() const
{
    return m_progress.rounds >= goalWindow && m_progress.rounds % goalWindow < 3
           && m_progress.recentWins <= goalWindow / 2;
}

std::optional<Remark> AttemptText::nudge() const
{
    const ChallengeOpponent &opponent = m_match.opponent();
    const BotTable *table = opponent.tableAfter(0);
    QString advice;
    if (opponent.builtIn || !table)
        advice = tr("I'm the one reading you");
    else if (opponent.change)
        advice = tr("Your counts may be out of date");
    else if (table->shape.cue != m_match.cue())
        advice = tr("Try another cue in your notebook");
    else
        return std::nullopt;
    return Remark{tr("Still puzzled?"), advice, Mood::Smug};
}

QString AttemptText::verdict() const
{
    const Challenge &challenge = m_match.challenge();
    const bool hasPassed = m_match.stars() > 0;
    if (challenge.goal == Goal::StayUnread)
        return hasPassed ? tr("It could not read you!") : tr("It read you");
    if (challenge.goal == Goal::ReachFifteen && m_progress.figure == 0)
        return tr("You beat the Mind Reader!");
    if (challenge.goal == Goal::ReachFifteen)
        return hasPassed ? tr("You held your own!") : tr("It read you");
    return hasPassed ? tr("You cracked it!") : tr("Too few rounds left to pass");
}

QString AttemptText::summary() const
{
    QStringList parts{tr("%Ln round(s)", nullptr, m_progress.rounds)};
    if (m_match.challenge().goal != Goal::WinNineInTen)
        parts << standing();
    if (const int hints = m_match.attempt().hints; hints > 0)
        parts << tr("%Ln hint(s)", nullptr, hints);
    const int stars = m_match.stars();
    if (stars > 0 && stars < starsPerChallenge && m_match.challenge().id != ChallengeId::Daily) {
        const QString limit = ChallengeText::limit(m_match.challenge(), starsPerChallenge);
        parts << (m_match.attempt().hints > 0 ? tr("three stars %1, with no hint")
                                              : tr("three stars %1"))
                     .arg(limit);
    }
    if (stars > 0 && m_match.isRepeatedDaily())
        parts << tr("a later try earns one star");
    return parts.join(u" · "_s);
}

QString AttemptText::lesson() const
{
    if (!m_match.isRevealed())
        return tr("It keeps the same trick all day, so study your notebook before you try again.");
    return ChallengeText::lesson(m_match.challenge().id, m_match.opponent());
}

} // namespace jokenpo
