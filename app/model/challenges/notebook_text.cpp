#include "model/challenges/notebook_text.h"

#include "text/table_text.h"
#include "text/words.h"

namespace jokenpo {

QString NotebookText::instruction() const
{
    if (m_id == ChallengeId::Bait)
        return tr("This one is reading you, and its counts may mislead. Repeat a "
                  "move for a while, and watch what it does.");
    if (m_id == ChallengeId::Echo)
        return tr(
            "Count by each cue (key C) until one move stands out in every row. Then call it.");
    return tr("It keeps to its habit most of the time, but it slips now and then.");
}

QStringList NotebookText::callRows(Cue cue) const
{
    if (m_opponent.change)
        return {tr("Its first favourite"), tr("Its favourite now")};
    const TableShape shape{Variant::Classic, cue};
    QStringList names;
    for (int row = 0; row < shape.rowCount(); ++row)
        names << TableText::rowName(shape, row, TableText::Owner::Opponent);
    return names;
}

QString NotebookText::notYet() const
{
    return m_opponent.change
               ? tr("Keep throwing: its favourite will change once.")
               : tr("You can call it once every row has %L1 counts.").arg(minCountsToCall);
}

QString NotebookText::objection(const TableCall::Objection &objection) const
{
    if (!objection.row)
        return tr("Wrong: it goes by another cue.");
    return tr("Wrong: look again at “%1”.")
        .arg(callRows(TableCall::of(m_opponent).cue).at(*objection.row));
}

QString NotebookText::hints(int count) const
{
    const QStringList lines{cueHint(), moveHint()};
    return lines.last(challengeOf(m_id).maxHints).first(count).join(u' ');
}

QString NotebookText::trick() const
{
    if (const BotInfo *bot = m_opponent.builtIn) {
        return tr("It was %1 in disguise. %2")
            .arg(Words::translated(bot->name), Words::translated(bot->description));
    }
    return cueHint() + u' ' + tr("Its slips are marked among the rounds.");
}

QString NotebookText::cueHint() const
{
    if (m_opponent.builtIn)
        return tr(
            "It guesses your next move from your past moves, and plays what beats its guess.");
    const Cue cue = TableCall::of(m_opponent).cue;
    if (cue == Cue::None)
        return tr("It ignores you. It has a favourite move, and changes it once.");
    if (cue == Cue::Result)
        return tr("Its next move depends on the last result.");
    return cue == Cue::OwnMove ? tr("Its next move depends on its own last move.")
                               : tr("Its next move depends on your last move.");
}

QString NotebookText::moveHint() const
{
    if (m_opponent.builtIn == findBot("frequency"))
        return tr("It expects the move that you have played most. Feed it one move, then beat its "
                  "answer.");
    if (m_opponent.builtIn)
        return tr("It expects you to repeat. Go Rock, Scissors, Paper, and round again.");
    const TableCall truth = TableCall::of(m_opponent);
    return tr("“%1” points to %2.")
        .arg(callRows(truth.cue).front(),
             TableText::columnName({Variant::Classic, truth.cue}, truth.columns.front()));
}

} // namespace jokenpo
