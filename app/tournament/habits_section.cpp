#include "tournament/habits_section.h"

#include "text/habit_text.h"
#include "text/tells_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
HabitsSection::HabitsSection(const EntrantRecord &record)
    : m_record(record)
    , m_variant(record.moves().variant())
{
}

Html HabitsSection::toHtml() const
{
    const int studied = m_record.moves().rounds();
    if (studied == 0)
        return {};
    const QString basis =
        studied < m_record.rounds().total()
            ? tr("From %1 of its %2 rounds: the first ones against each opponent.")
                  .arg(Words::number(studied), Words::number(m_record.rounds().total()))
            : tr("From the %Ln round(s) that it played, against all opponents together.", nullptr,
                 studied);
    return {"section",
            {{"h2", {tr("How your bot could be read")}},
             {"p class=note", {basis}},
             tells(),
             {"h3", {tr("What it plays")}},
             table()}};
}

Html HabitsSection::tells() const
{
    const TellsText text(m_record.moves(), tr("your bot"));
    const std::vector<Tell> found = findTells(m_record.moves());
    if (m_record.moves().rounds() < minRoundsForTells)
        return {"p", {text.verdict(found)}};
    if (found.empty()) {
        return {"p",
                {tr("No tell was found: none of the %L1 habits that were tested showed more than "
                    "luck would explain.")
                     .arg(patternsOf(m_variant).size())}};
    }
    Html items;
    for (const Tell &tell : found)
        items += {"li", {text.sentence(tell)}};
    return {"div",
            {{"h3", {tr("Its tells")}},
             {"ul", {items}},
             {"p class=note", {tr("A tell is a habit that is too strong to be luck.")}}}};
}

Html HabitsSection::table() const
{
    Html headings("th", {tr("Situation")});
    for (const Move move : movesOf(m_variant))
        headings += {"th class=share", {Words::moveName(move)}};
    headings += {"th class=number", {tr("Rounds")}};

    Html rows = tableRow(tr("All rounds"), [](const MoveContext &) { return true; });
    for (const Move move : movesOf(m_variant)) {
        Habit habit;
        habit.afterFacing = move;
        rows += tableRow(HabitText::occasion(habit),
                         [move](const MoveContext &context) { return context.faced == move; });
    }
    for (const Move move : movesOf(m_variant)) {
        Habit habit;
        habit.afterMoves = {move};
        rows += tableRow(HabitText::occasion(habit),
                         [move](const MoveContext &context) { return context.last == move; });
    }
    return {"div class=scroll", {{"table", {{"thead", {{"tr", {headings}}}}, {"tbody", {rows}}}}}};
}

Html HabitsSection::tableRow(const QString &situation, const MoveLog::Filter &filter) const
{
    const MoveCounts counts = m_record.moves().after(filter);
    if (totalOf(counts) == 0)
        return {};
    const Forecast shares = forecastFromCounts(m_variant, counts);
    Html cells("th scope=row", {situation});
    for (const Move move : movesOf(m_variant))
        cells += Html::sized("td class=share", shares[move], {Words::percent(shares[move])});
    cells += {"td class='number note'", {Words::number(totalOf(counts))}};
    return {"tr", {cells}};
}

} // namespace jokenpo
