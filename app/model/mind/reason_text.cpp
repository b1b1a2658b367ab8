#include "model/mind/reason_text.h"

#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QString namesInOrder(std::span<const Move> moves)
{
    QStringList names;
    for (const Move move : moves)
        names << Words::moveName(move);
    return names.join(", "_L1);
}

} // namespace

QString ReasonText::claim() const
{
    const QString move = Words::moveName(m_reason.move);
    const bool isOverdue = m_reason.claim == Reason::Claim::Overdue;
    if (m_reason.record && m_reason.topic == Topic::Favourites)
        return (isOverdue ? tr("%1 is overdue.") : tr("%1 is your favourite.")).arg(move);
    if (m_reason.record && m_reason.topic == Topic::Rewards) {
        if (isOverdue)
            return tr("%1 has had a bad run, so you may think it's due.").arg(move);
        return (wasPlayedLately() ? tr("%1 has been working for you.")
                                  : tr("%1 would have worked for you lately."))
            .arg(move);
    }
    if (!m_reason.record || !m_reason.habit)
        return hunch();
    const QString when = occasion(*m_reason.habit);
    //: An occasion, such as "After a loss", and what the player does then.
    return when.isEmpty() ? standingHabit(*m_reason.habit)
                          : tr("%1, %2.").arg(when, action(*m_reason.habit));
}

QString ReasonText::support() const
{
    const std::optional<HitCount> &record = m_reason.record;
    if (!record) {
        return m_reason.topic == Topic::Population ? tr("I learned that from recorded games.")
                                                   : tr("It's only a hunch.");
    }
    const QString trials = Words::number(record->trials);
    if (m_reason.claim == Reason::Claim::Overdue) {
        return m_reason.topic == Topic::Favourites
                   ? tr("You haven't played it for %Ln round(s).", nullptr, record->trials)
                   : tr("It's only a hunch.");
    }
    if (m_reason.topic == Topic::Rewards)
        return tr("It won, or would have, %Ln time(s) in the last %1.", nullptr, record->hits)
            .arg(trials);
    if (m_reason.topic == Topic::Favourites)
        return tr("You played it %Ln time(s) in the last %1.", nullptr, record->hits).arg(trials);
    if (m_reason.habit && record->hits == record->trials && record->trials > 1)
        return tr("You did it the last %1 times.").arg(trials);
    return (m_reason.habit
                ? tr("You did it %Ln time(s) in the last %1.", nullptr, record->hits)
                : tr("That clue was right %Ln time(s) in the last %1.", nullptr, record->hits))
        .arg(trials);
}

/// Whether the reason's move was played in the rounds of this match that its record covers.
bool ReasonText::wasPlayedLately() const
{
    const std::span<const Round> before =
        std::span(m_mind.presenter().shown().rounds()).first(m_mind.roundNumber() - 1);
    const std::size_t covered = m_reason.record.value_or(HitCount{}).trials;
    return std::ranges::any_of(
        before.last(std::min(before.size(), covered)),
        [this](const Round &round) { return round.moves[m_mind.subject()] == m_reason.move; });
}

QString ReasonText::standingHabit(const Habit &habit) const
{
    using enum Move;
    const bool isClassic = m_mind.variant() == Variant::Classic;
    if (isClassic && habit.action == Habit::Action::BeatOwn)
        return tr("You go round in order: %1.")
            .arg(namesInOrder(std::array{Rock, Paper, Scissors}));
    if (isClassic && habit.action == Habit::Action::LoseToOwn)
        return tr("You go round backwards: %1.")
            .arg(namesInOrder(std::array{Scissors, Paper, Rock}));
    return tr("Lately, %1.").arg(action(habit));
}

QString ReasonText::occasion(const Habit &habit) const
{
    if (habit.afterPayoff) {
        return QStringList{tr("After a loss"), tr("After a tie"), tr("After a win")}.at(
            *habit.afterPayoff + 1);
    }
    const QString played = namesInOrder(habit.afterMoves).replace(", "_L1, u"–"_s);
    if (!habit.afterFacing)
        return played.isEmpty() ? QString() : tr("After %1").arg(played);
    const QString faced = Words::moveName(*habit.afterFacing);
    if (!played.isEmpty())
        return tr("After %1 against %2").arg(played, faced);
    return (m_mind.onlooker() ? tr("After facing %1") : tr("After my %1")).arg(faced);
}

QString ReasonText::action(const Habit &habit) const
{
    switch (habit.action) {
    case Habit::Action::Play:
        return tr("you go for %1").arg(Words::moveName(m_reason.move));
    case Habit::Action::Repeat:
        return tr("you repeat your move");
    case Habit::Action::BeatOwn:
        return tr("you play what beats your last move");
    case Habit::Action::LoseToOwn:
        return tr("you play what loses to your last move");
    case Habit::Action::CopyFaced:
        return m_mind.onlooker() ? tr("you copy their last move") : tr("you copy my last move");
    case Habit::Action::BeatFaced:
        return m_mind.onlooker() ? tr("you play what beats their last move")
                                 : tr("you play what beats my last move");
    case Habit::Action::LoseToFaced:
        return m_mind.onlooker() ? tr("you play what loses to their last move")
                                 : tr("you play what loses to my last move");
    }
    Q_UNREACHABLE();
}

QString ReasonText::hunch() const
{
    const QString move = Words::moveName(m_reason.move);
    switch (m_reason.topic) {
    case Topic::Population:
        return (m_mind.roundNumber() == 1 ? tr("People like to open with %1.")
                                          : tr("People tend to play %1 here."))
            .arg(move);
    case Topic::Favourites:
        return tr("Your mix of moves points to %1.").arg(move);
    case Topic::Sequences:
        return tr("The order of your moves points to %1.").arg(move);
    case Topic::Results:
        return tr("The way you take wins and losses points to %1.").arg(move);
    case Topic::Replies:
        return tr("The way you answer each move points to %1.").arg(move);
    case Topic::Rewards:
        return tr("Your recent wins and losses point to %1.").arg(move);
    case Topic::HistoryMatches:
        return tr("I've seen rounds like these, and they point to %1.").arg(move);
    case Topic::PredictingBot:
        return tr("If you're playing mind games, you'll pick %1.").arg(move);
    case Topic::Switching:
        return tr("If you follow whichever plan is working, you'll pick %1.").arg(move);
    }
    Q_UNREACHABLE();
}

} // namespace jokenpo
