#include "model/challenges/attempt_text.h"

#include "challenges/goal_progress.h"
#include "model/challenges/challenge_text.h"
#include "model/challenges/daily_text.h"
#include "model/challenges/rule_text.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

QString AttemptText::title() const
{
    const ChallengeId id = m_run.challenge().id;
    if (id == ChallengeId::Daily)
        return DailyText::title(m_match.attempt().day);
    const std::size_t rules = m_run.opponent().puzzles.size();
    if (rules < 2 || m_run.hasPassed())
        return ChallengeText::title(id);
    return tr("%1 · rule %L2 of %L3")
        .arg(ChallengeText::title(id))
        .arg(m_run.puzzleIndex() + 1)
        .arg(rules);
}

QString AttemptText::goal() const
{
    const QString goal = ChallengeText::goal(m_run.challenge());
    if (m_run.challenge().id == ChallengeId::OpenBook)
        return tr("It throws what is least likely to lose, and of two such moves the likelier to "
                  "win.")
               + u' ' + goal;
    return m_run.puzzle() ? goal + u' ' + tr("Par is %Ln throw(s).", nullptr, m_run.par()) : goal;
}

QString AttemptText::standing() const
{
    if (m_run.challenge().isCalled())
        return tr("Throws: %L1").arg(m_run.throws());
    return tr("Wins in the last %L1: %L2")
        .arg(goalWindow)
        .arg(GoalProgress::of(m_shown).recentWins);
}

QString AttemptText::prospect() const
{
    if (m_run.isOver() && (m_run.challenge().isCalled() || m_match.isFinished()))
        return m_run.puzzle() ? tr("par %L1").arg(m_run.par()) : QString();
    return ChallengeText::limit(m_run.challenge(), m_run.limitAfter(m_shown));
}

std::optional<Remark> AttemptText::remark() const
{
    if (m_match.isFinished()) {
        return m_match.stars() > 0
                   ? Remark{tr("You got me!"), tr("Well read"), Mood::Sad}
                   : Remark{tr("Not this time!"), tr("Care to try again?"), Mood::Smug};
    }
    if (m_match.hasJustMissed()) {
        return Remark{tr("That's not it!"),
                      m_run.puzzle() ? tr("That cost you %L1 throws").arg(wrongCallCost)
                                     : tr("Count a little longer"),
                      Mood::Thrilled};
    }
    if (m_run.challenge().isCalled())
        return m_run.puzzle() ? remarkOnRule() : remarkOnTable();
    return remarkOnWins();
}

Remark AttemptText::remarkOnRule() const
{
    const int rounds = m_shown.roundCount();
    if (rounds <= openingRounds)
        return {tr("I follow one rule. Name it."),
                rounds < openingRounds ? tr("It starts after my first two moves")
                                       : tr("It starts now"),
                Mood::Thinking};
    // The tips are the same for every rule of a level, so they give nothing away.
    const int level = m_run.puzzle()->level;
    QStringList tips{tr("Compare my move with the round before")};
    if (level > 1)
        tips.prepend(tr("An “If” marks its rounds below"));
    if (level > 2)
        tips << tr("Try the same move twice");
    if (level == 1 || level == 4)
        tips << tr("I may look two rounds back");
    constexpr int roundsPerTip = 3;
    return {tr("I follow one rule. Name it."), tips.at((rounds / roundsPerTip - 1) % tips.size()),
            m_run.throws() > m_run.limits().back() ? Mood::Smug : Mood::Calm};
}

Remark AttemptText::remarkOnTable() const
{
    const auto &change = m_run.opponent().change;
    if (change && m_shown.roundCount() > change->afterRound)
        return {tr("Surprise!"),
                tr("My new favourite began in round %L1").arg(change->afterRound + 1), Mood::Happy};
    if (change)
        return {tr("I have a favourite move"), tr("For now, at least"), Mood::Thinking};
    return {tr("I have a habit"), tr("Can you find it?"),
            m_shown.roundCount() == 0 ? Mood::Thinking : Mood::Calm};
}

std::optional<Remark> AttemptText::remarkOnWins() const
{
    const int rounds = m_shown.roundCount();
    const bool isOpenBook = m_run.challenge().id == ChallengeId::OpenBook;
    const int warmUp = m_run.opponent().warmUp;
    if (isOpenBook && rounds >= warmUp && rounds < warmUp + 5)
        return Remark{tr("Now I play it safe"), tr("My panel shows what I expect of you"),
                      Mood::Smug};
    if (isOpenBook)
        return std::nullopt;
    if (rounds == 0)
        return Remark{tr("I have a trick"), tr("Can you find it?"), Mood::Thinking};
    if (GoalProgress::of(m_shown).earliestRound == rounds + 1)
        return Remark{tr("No, no, no…"), tr("One more win and you have me"), Mood::Surprised};
    if (m_shown.tally(Seat::One).streak >= 4)
        return Remark{tr("Uh-oh"), tr("Are you on to me?"), Mood::Surprised};
    return std::nullopt;
}

QString AttemptText::verdict() const
{
    const Challenge &challenge = m_run.challenge();
    if (m_run.isBetweenRules())
        return m_run.puzzleIndex() == 0 ? tr("One down!") : tr("One to go!");
    if (m_run.hasPassed() && challenge.id == ChallengeId::Final)
        return tr("You cracked all three!");
    if (m_run.hasPassed())
        return challenge.isCalled() ? tr("You called it!") : tr("You cracked it!");
    if (challenge.isCalled())
        return m_run.puzzle() ? tr("Out of throws") : tr("Three wrong calls");
    return tr("Too few rounds left to pass");
}

QString AttemptText::summary() const
{
    QStringList parts{tr("%Ln throw(s)", nullptr, m_run.throws())};
    if (m_run.puzzle())
        parts << tr("par %L1").arg(m_run.par());
    if (const int calls = m_run.count(ChallengeRun::Step::WrongCall); calls > 0)
        parts << tr("%Ln wrong call(s)", nullptr, calls);
    if (const int hints = m_run.count(ChallengeRun::Step::Hint); hints > 0)
        parts << tr("%Ln hint(s)", nullptr, hints);
    return parts.join(u" · "_s);
}

QString AttemptText::explanation() const
{
    if (!m_run.puzzle())
        return ChallengeText::lesson(m_run.challenge().id);
    // A right call may have other words than the bot's own, and it is the player's to keep.
    const bool isCalled = m_run.hasPassed() || m_run.isBetweenRules();
    QStringList lines;
    for (int index = 0; m_run.hasPassed() && index < m_run.puzzleIndex(); ++index)
        lines << RuleText::sentence(m_run.opponent().puzzles.at(index).rule);
    lines << RuleText::sentence(isCalled ? m_run.calledRule().value_or(Rule{})
                                         : m_run.puzzle()->rule);
    return lines.join(u'\n');
}

} // namespace jokenpo
