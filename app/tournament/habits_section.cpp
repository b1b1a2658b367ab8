#include "tournament/habits_section.h"

#include "text/habit_text.h"
#include "text/tells_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// "After facing Rock".
QString situationOf(TableShape shape, int row)
{
    const std::span<const Move> moves = movesOf(shape.variant);
    const auto index = static_cast<std::size_t>(row);
    Habit habit;
    if (shape.cue == Cue::OwnMove)
        habit.afterMoves = {moves[index]};
    else
        habit.afterFacing = moves[index % moves.size()];
    if (shape.cue == Cue::BothMoves)
        habit.afterMoves = {moves[index / moves.size()]};
    return HabitText::occasion(habit);
}

} // namespace

HabitsSection::HabitsSection(const EntrantRecord &record)
    : m_record(record)
    , m_variant(record.moves().variant())
    , m_winner(CounterPlay::simplestWinner(record.counterPlays()))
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
             table(),
             studied < minRoundsForTells ? Html() : advice()}};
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

Html HabitsSection::advice() const
{
    const Html heading("h3", {tr("What would beat it")});
    if (!m_winner) {
        return {"div",
                {heading,
                 {"p",
                  {tr("Nothing simple was found: no reply to the last round's moves did better "
                      "than luck. An opponent that looks further back might still read it.")}}}};
    }

    const Cue cue = m_winner->shape().cue;
    QString opponent = tr("It is enough to watch both moves of the last round.");
    if (cue == Cue::None)
        opponent = tr("It is enough to count its moves.");
    else if (cue == Cue::OwnMove)
        opponent = tr("It is enough to watch its last move.");
    else if (cue == Cue::TheirMove)
        opponent = tr("It is enough to remember the last move that it faced.");
    const double rounds = m_winner->rounds();
    const QString score =
        tr("An opponent that learned the best replies as it went would have won %1 of these "
           "rounds, and lost %2.")
            .arg(Words::percent(m_winner->wins() / rounds),
                 Words::percent(m_winner->losses() / rounds));
    return {"div",
            {heading,
             {"p", {{"b", {opponent}}, u' ' + score}},
             {"p class=note",
              {tr("A bot that adapts would play differently against such an opponent. To find out, "
                  "build one in the workshop and play your bot against it.")}}}};
}

Html HabitsSection::table() const
{
    Html headings("th", {tr("Situation")});
    for (const Move move : movesOf(m_variant))
        headings += {"th class=share", {Words::moveName(move)}};
    headings += {"th class=number", {tr("Rounds")}};
    if (m_winner)
        headings += {"th", {tr("Best reply")}};

    const bool isCueNeeded = m_winner && m_winner->shape().cue != Cue::None;
    const MoveCounts overall = m_record.moves().after([](const MoveContext &) { return true; });
    Html rows = tableRow(tr("All rounds"), overall,
                         m_winner && !isCueNeeded ? m_winner->clearReply(0) : std::nullopt);

    // Where no cue matters, the table shows the one that bots use most.
    const CounterPlay &shown =
        isCueNeeded
            ? *m_winner
            : *std::ranges::find(m_record.counterPlays(), TableShape{m_variant, Cue::TheirMove},
                                 &CounterPlay::shape);
    for (int row = 0; row < shown.shape().rowCount(); ++row) {
        rows += tableRow(situationOf(shown.shape(), row), shown.moves(row),
                         isCueNeeded ? shown.clearReply(row) : std::nullopt);
    }
    return {"div class=scroll", {{"table", {{"thead", {{"tr", {headings}}}}, {"tbody", {rows}}}}}};
}

Html HabitsSection::tableRow(const QString &situation, const MoveCounts &counts,
                             std::optional<Move> reply) const
{
    if (totalOf(counts) == 0)
        return {};
    const Forecast shares = forecastFromCounts(m_variant, counts);
    Html cells("th scope=row", {situation});
    for (const Move move : movesOf(m_variant))
        cells += Html::sized("td class=share", shares[move], {Words::percent(shares[move])});
    cells += {"td class='number note'", {Words::number(totalOf(counts))}};
    if (m_winner)
        cells += {"td", {reply ? Html("b", {Words::moveName(*reply)}) : Html(u"–"_s)}};
    return {"tr", {cells}};
}

} // namespace jokenpo
