#include "model/reason_text.h"

#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

ReasonText::ReasonText(const Reason &reason, QString subject, int roundNumber)
    : m_reason(reason)
    , m_subject(std::move(subject))
    , m_roundNumber(roundNumber)
{
}

QString ReasonText::heading() const
{
    switch (m_reason.topic) {
    case Topic::Crowd:
        return tr("Most people");
    case Topic::Favourites:
        return tr("Favourites");
    case Topic::Sequences:
        return tr("Sequences");
    case Topic::Results:
        return tr("Wins and losses");
    case Topic::Replies:
        return tr("Replies");
    case Topic::Rewards:
        return tr("What paid off");
    case Topic::Echoes:
        return tr("Seen before");
    case Topic::Reading:
        return tr("Mind games");
    case Topic::Switching:
        return tr("Changing plans");
    }
    Q_UNREACHABLE();
}

QString ReasonText::sentence() const
{
    if (!m_reason.record)
        return hunch();
    if (!m_reason.habit)
        return hunch() + u' ' + tr("This clue was right %1.").arg(timesIn(*m_reason.record));
    //: An occasion, who, what they did, and how often.
    return tr("%1, %2 %3: %4.")
        .arg(occasion(*m_reason.habit), m_subject, deed(*m_reason.habit),
             timesIn(*m_reason.record));
}

QString ReasonText::occasion(const Habit &habit)
{
    if (habit.afterPayoff)
        return QStringList{tr("After a loss"), tr("After a tie"), tr("After a win")}.at(
            *habit.afterPayoff + 1);
    QStringList names;
    for (const Move move : habit.afterMoves)
        names << Words::moveName(move);
    const QString played = names.join(u"–"_s);
    if (!habit.afterFacing)
        return played.isEmpty() ? tr("Lately") : tr("After playing %1").arg(played);
    const QString faced = Words::moveName(*habit.afterFacing);
    return played.isEmpty() ? tr("After facing %1").arg(faced)
                            : tr("After playing %1 against %2").arg(played, faced);
}

QString ReasonText::deed(const Habit &habit) const
{
    switch (habit.deed) {
    case Habit::Deed::Play:
        return tr("played %1").arg(Words::moveName(m_reason.move));
    case Habit::Deed::Repeat:
        return tr("kept the same move");
    case Habit::Deed::BeatOwn:
        return tr("switched to a move that beats the old one");
    case Habit::Deed::LoseToOwn:
        return tr("switched to a move that loses to the old one");
    case Habit::Deed::CopyFaced:
        return tr("copied the bot's last move");
    case Habit::Deed::BeatFaced:
        return habit.afterPayoff ? tr("switched to the move that would have won")
                                 : tr("played what beats the bot's last move");
    case Habit::Deed::LoseToFaced:
        return tr("played what loses to the bot's last move");
    }
    Q_UNREACHABLE();
}

QString ReasonText::hunch() const
{
    const QString move = Words::moveName(m_reason.move);
    switch (m_reason.topic) {
    case Topic::Crowd:
        return (m_roundNumber == 1 ? tr("In recorded games, people opened with %1 most often.")
                                   : tr("After rounds like these, people tend to play %1."))
            .arg(move);
    case Topic::Favourites:
        return tr("The mix of moves that %1 played points to %2.").arg(m_subject, move);
    case Topic::Sequences:
        return tr("The order in which %1 played points to %2.").arg(m_subject, move);
    case Topic::Results:
        return tr("What %1 did after results like these points to %2.").arg(m_subject, move);
    case Topic::Replies:
        return tr("How %1 answered the bot's moves points to %2.").arg(m_subject, move);
    case Topic::Rewards:
        return tr("What %1 won and lost with lately points to %2.").arg(m_subject, move);
    case Topic::Echoes:
        return tr("What %1 did after the same rounds before points to %2.").arg(m_subject, move);
    case Topic::Reading:
        return tr("Someone who went by the bot's own habits would play %1.").arg(move);
    case Topic::Switching:
        return tr("Someone who follows the plan that has worked lately would play %1.").arg(move);
    }
    Q_UNREACHABLE();
}

QString ReasonText::timesIn(const Score &record)
{
    return tr("%Ln time(s) in %1", nullptr, record.hits).arg(Words::number(record.trials));
}

} // namespace jokenpo
