#include "model/mind/reason_text.h"

#include "text/habit_text.h"
#include "text/words.h"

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
    case Topic::Population:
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
    case Topic::HistoryMatches:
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
    const std::optional<HitCount> &record = m_reason.record;
    if (record && m_reason.habit) {
        const QString occasion = HabitText::occasion(*m_reason.habit);
        return HabitText::sentence(occasion.isEmpty() ? tr("Lately") : occasion, m_subject,
                                   HabitText::action(*m_reason.habit, m_reason.move),
                                   HabitText::timesIn(*record));
    }
    if (m_reason.topic == Topic::Population)
        return hunch();
    return hunch() + u' '
           + (record ? tr("This clue was right %1.").arg(HabitText::timesIn(*record))
                     : tr("Only a hunch."));
}

QString ReasonText::hunch() const
{
    const QString move = Words::moveName(m_reason.move);
    switch (m_reason.topic) {
    case Topic::Population:
        return (m_roundNumber == 1 ? tr("In recorded games, people opened with %1 most often.")
                                   : tr("After rounds like these, people tend to play %1."))
            .arg(move);
    case Topic::Favourites:
        return tr("Going by how often %1 played each move: %2.").arg(m_subject, move);
    case Topic::Sequences:
        return tr("Going by the order of the moves %1 made: %2.").arg(m_subject, move);
    case Topic::Results:
        return tr("Going by how %1 took wins and losses: %2.").arg(m_subject, move);
    case Topic::Replies:
        return tr("Going by how %1 answered each move: %2.").arg(m_subject, move);
    case Topic::Rewards:
        return tr("Going by what has won, or would have: %1.").arg(move);
    case Topic::HistoryMatches:
        return tr("Going by similar rounds in this match: %1.").arg(move);
    case Topic::Reading:
        return tr("A player trying to outguess it would pick %1.").arg(move);
    case Topic::Switching:
        return tr("A player who follows whichever plan is working would pick %1.").arg(move);
    }
    Q_UNREACHABLE();
}

} // namespace jokenpo
