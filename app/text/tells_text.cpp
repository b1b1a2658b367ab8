#include "text/tells_text.h"

#include "text/habit_text.h"
#include "text/words.h"

namespace jokenpo {

using Kind = Pattern::Kind;

TellsText::TellsText(const MoveLog &log, QString subject)
    : m_log(log)
    , m_subject(std::move(subject))
{
}

QString TellsText::you()
{
    return tr("you");
}

QString TellsText::verdict(const std::vector<Tell> &tells) const
{
    const auto found = static_cast<int>(tells.size());
    if (m_log.rounds() < minRoundsForTells)
        return tr("Too few rounds to spot a tell. It takes at least %L1.").arg(minRoundsForTells);
    if (found == 0)
        return tr("No tell found. A sneaky one can take hundreds of rounds to show.");
    return m_subject == you() ? tr("Found your %Ln tell(s)!", nullptr, found)
                              : tr("Found %Ln tell(s)!", nullptr, found);
}

QString TellsText::method() const
{
    return tr("I compared %L1 habits with random play. One counts as a tell only if it is too "
              "strong to be luck: at most 1 random player in 20 would be told of any.")
        .arg(patternsOf(m_log.variant()).size());
}

QString TellsText::sentence(const Tell &tell) const
{
    const QString when = occasion(tell.pattern);
    return HabitText::sentence(when.isEmpty() ? tr("Overall") : when, m_subject,
                               action(tell.pattern, m_log.variant()), againstChance(tell));
}

QString TellsText::claim(const Tell &tell) const
{
    const QString deed = action(tell.pattern, m_log.variant());
    QString when = occasion(tell.pattern);
    if (when.isEmpty())
        when = tell.isAvoided() ? tr("Overall") : tr("Again and again");
    //: An occasion, who, and what they did.
    return (tell.isAvoided() ? tr("%1, %2 seldom %3.") : tr("%1, %2 %3."))
        .arg(when, m_subject, deed);
}

QString TellsText::frequency(const Tell &tell)
{
    const QString times = againstChance(tell);
    return times.first(1).toUpper() + times.sliced(1) + u'.';
}

QString TellsText::againstChance(const Tell &tell)
{
    return tr("%1, where chance would give about %2")
        .arg(howOften(tell), Words::number(std::llround(tell.chance * tell.record.trials)));
}

QString TellsText::clause(const Tell &tell, Variant variant)
{
    //: What the player did, and how often.
    QString deed = tr("you %1, %2.").arg(action(tell.pattern, variant), howOften(tell));
    if (const QString when = occasion(tell.pattern); !when.isEmpty())
        deed.prepend(when.first(1).toLower() + when.sliced(1) + QStringLiteral(", "));
    return deed;
}

QString TellsText::howOften(const Tell &tell)
{
    const QString times = HabitText::timesIn(tell.record);
    return tell.isAvoided() && tell.record.hits > 0 ? tr("only %1").arg(times) : times;
}

/// Empty for a pattern that always applies.
QString TellsText::occasion(const Pattern &pattern)
{
    if (pattern.kind == Kind::Cycle || pattern.kind == Kind::Return)
        return tr("After two different moves");
    if (pattern.kind == Kind::Streak)
        return tr("After repeating a move");
    if (pattern.kind == Kind::FirstMove)
        return tr("In the first round");
    return HabitText::occasion(pattern.habit);
}

QString TellsText::action(const Pattern &pattern, Variant variant)
{
    if (pattern.kind == Kind::Cycle)
        return variant == Variant::Classic ? tr("threw the third move")
                                           : tr("kept going round the same way");
    if (pattern.kind == Kind::Return)
        return tr("went straight back to the move before");
    if (variant == Variant::Classic) {
        if (pattern.habit.action == Habit::Action::BeatOwn)
            return tr("went round in order (Rock, Paper, Scissors)");
        if (pattern.habit.action == Habit::Action::LoseToOwn)
            return tr("went round backwards (Scissors, Paper, Rock)");
    }
    return HabitText::action(pattern.habit, pattern.move);
}

QString TellsText::tip(const Tell &tell) const
{
    if (tell.isAvoided())
        return tr("Tip: do it more often. What an opponent can rule out helps them too.");
    switch (tell.pattern.kind) {
    case Kind::Favourite: {
        std::vector<Move> counters;
        std::ranges::copy_if(
            movesOf(m_log.variant()), std::back_inserter(counters),
            [&](Move move) { return beats(m_log.variant(), move, tell.pattern.move); });
        return tr("Tip: use the other moves more, or an opponent will lean on %1.")
            .arg(Words::moveList(counters));
    }
    case Kind::FirstMove:
        return tr("Tip: let a die, or the seconds on a clock, pick the opening.");
    case Kind::AfterResult:
        return tr("Tip: pick the next move before seeing the result.");
    case Kind::Reply:
        return tr("Tip: do not let the opponent's last move pick the next one.");
    case Kind::Cycle:
    case Kind::Return:
        return tr("Tip: break the rhythm. Switching in order is as easy to read as not switching.");
    case Kind::Streak:
        return tr("Tip: end runs sooner. Twice in a row is all the warning an opponent needs.");
    case Kind::Sequence:
        break;
    }
    return tr("Tip: forget the last move. Dice have no memory.");
}

std::vector<Breakdown> TellsText::breakdowns() const
{
    Breakdown favourites = byMove(tr("Favourite move"));
    favourites.rows = {
        movesAfter(tr("All rounds"), [](const MoveContext &) { return true; }),
        movesAfter(tr("First round"), [](const MoveContext &now) { return !now.last; })};
    return {favourites, replies(), results(), cycles()};
}

Breakdown TellsText::replies() const
{
    Breakdown table = byMove(tr("After the opponent's…"));
    for (const Move move : movesOf(m_log.variant()))
        table.rows.push_back(movesAfter(Words::moveName(move),
                                        [&](const MoveContext &now) { return now.faced == move; }));
    return table;
}

Breakdown TellsText::results() const
{
    Breakdown table = byStep(tr("After a…"));
    for (const auto &row : {std::pair{tr("Win"), 1}, {tr("Loss"), -1}, {tr("Tie"), 0}})
        table.rows.push_back(stepsAfter(row.first, [&](const MoveContext &now) {
            return payoffOf(now.last, now.faced) == row.second;
        }));
    return table;
}

Breakdown TellsText::cycles() const
{
    Breakdown table = byStep(tr("Repeats and cycles"));
    for (const auto &row :
         {std::pair{tr("After repeat"), 0}, {tr("After up"), 1}, {tr("After down"), -1}})
        table.rows.push_back(stepsAfter(row.first, [&](const MoveContext &now) {
            return payoffOf(now.last, now.beforeLast) == row.second;
        }));
    return table;
}

Breakdown TellsText::afterTwoMoves() const
{
    Breakdown table = byMove(tr("After two different moves"));
    for (const Move first : movesOf(m_log.variant())) {
        for (const Move second : movesOf(m_log.variant())) {
            if (first == second)
                continue;
            table.rows.push_back(
                movesAfter(tr("%1, then %2").arg(Words::moveName(first), Words::moveName(second)),
                           [&](const MoveContext &now) {
                               return now.beforeLast == first && now.last == second;
                           }));
        }
    }
    return table;
}

std::optional<int> TellsText::payoffOf(std::optional<Move> one, std::optional<Move> other) const
{
    return one && other ? std::optional(payoff(m_log.variant(), *one, *other)) : std::nullopt;
}

Breakdown TellsText::transitions() const
{
    Breakdown table = byMove(tr("From one move to the next"));
    for (const Move move : movesOf(m_log.variant()))
        table.rows.push_back(movesAfter(Words::moveName(move),
                                        [&](const MoveContext &now) { return now.last == move; }));
    return table;
}

QString TellsText::key()
{
    return tr("Up is a switch to a move that beats the old one; down, to one that loses to it.");
}

QString TellsText::leadVerdict() const
{
    const int lead = m_log.leads().empty() ? 0 : m_log.leads().back();
    if (m_log.rounds() < minRoundsForTells)
        return tr("Wins minus losses: %1. It is too soon to tell skill from luck.")
            .arg(Words::number(lead));
    return (std::abs(lead) > m_log.chanceLeadBound(m_log.rounds())
                ? tr("Wins minus losses: %1. That is hardly just luck.")
                : tr("Wins minus losses: %1. This could be plain luck."))
        .arg(Words::number(lead));
}

QString TellsText::chanceLeadRange() const
{
    return tr("After this many rounds, luck alone stays within ±%1 in 19 matches out of 20.")
        .arg(Words::number(static_cast<qint64>(m_log.chanceLeadBound(m_log.rounds()))));
}

Breakdown TellsText::byMove(const QString &title) const
{
    Breakdown table{.title = title, .isByMove = true};
    for (const Move move : movesOf(m_log.variant()))
        table.columns << Words::moveName(move);
    return table;
}

Breakdown TellsText::byStep(const QString &title)
{
    return {title, {tr("Repeat"), tr("Up"), tr("Down")}};
}

Breakdown::Row TellsText::movesAfter(const QString &label, const MoveLog::Filter &filter) const
{
    const MoveCounts counts = m_log.after(filter);
    return {label,
            {counts.values.begin(), counts.values.begin() + std::ssize(movesOf(m_log.variant()))}};
}

Breakdown::Row TellsText::stepsAfter(const QString &label, const MoveLog::Filter &filter) const
{
    Breakdown::Row row{label, {0, 0, 0}};
    for (const Move last : movesOf(m_log.variant())) {
        const MoveCounts counts =
            m_log.after([&](const MoveContext &now) { return now.last == last && filter(now); });
        for (const Move move : movesOf(m_log.variant()))
            row.counts[(payoff(m_log.variant(), move, last) + 3) % 3] += counts[move];
    }
    return row;
}

} // namespace jokenpo
