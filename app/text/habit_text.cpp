#include "text/habit_text.h"

#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

QString HabitText::occasion(const Habit &habit)
{
    if (habit.afterPayoff)
        return QStringList{tr("After a loss"), tr("After a tie"), tr("After a win")}.at(
            *habit.afterPayoff + 1);
    QStringList names;
    for (const Move move : habit.afterMoves)
        names << Words::moveName(move);
    const QString played = names.join(u"–"_s);
    if (!habit.afterFacing)
        return played.isEmpty() ? QString() : tr("After playing %1").arg(played);
    const QString faced = Words::moveName(*habit.afterFacing);
    return played.isEmpty() ? tr("After facing %1").arg(faced)
                            : tr("After playing %1 against %2").arg(played, faced);
}

QString HabitText::action(const Habit &habit, Move move)
{
    switch (habit.action) {
    case Habit::Action::Play:
        return tr("played %1").arg(Words::moveName(move));
    case Habit::Action::Repeat:
        return tr("kept the same move");
    case Habit::Action::BeatOwn:
        return tr("switched to a move that beats the old one");
    case Habit::Action::LoseToOwn:
        return tr("switched to a move that loses to the old one");
    case Habit::Action::CopyFaced:
        return tr("copied the opponent's last move");
    case Habit::Action::BeatFaced:
        return habit.afterPayoff ? tr("switched to the move that would have won")
                                 : tr("played what beats the opponent's last move");
    case Habit::Action::LoseToFaced:
        return tr("played what loses to the opponent's last move");
    }
    Q_UNREACHABLE();
}

QString HabitText::timesIn(const HitCount &record)
{
    return (record.hits == 0 ? tr("not once in %1") : tr("%Ln time(s) in %1", nullptr, record.hits))
        .arg(Words::number(record.trials));
}

QString HabitText::sentence(const QString &occasion, const QString &subject, const QString &action,
                            const QString &howOften)
{
    //: An occasion, who, what they did, and how often.
    return tr("%1, %2 %3: %4.").arg(occasion, subject, action, howOften);
}

} // namespace jokenpo
