#include "model/challenges/notebook_page.h"

#include "model/challenges/challenge_match.h"
#include "text/table_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QStringList rowNamesOf(TableShape shape, TableText::Owner owner = TableText::Owner::Opponent)
{
    QStringList names;
    for (int row = 0; row < shape.rowCount(); ++row)
        names << TableText::rowName(shape, row, owner);
    return names;
}

} // namespace

NotebookPage NotebookPage::of(const ChallengeMatch &match)
{
    const std::span<const Round> rounds = match.presenter().shown().rounds();
    const ChallengeOpponent &opponent = match.run().opponent();
    const BotTable *truth = match.isFinished() ? opponent.tableAfter(0) : nullptr;
    const TableShape shape = truth ? truth->shape : TableShape{Variant::Classic, match.cue()};
    Notebook notebook = Notebook::of(shape, rounds);
    NotebookPage sheet = truth ? of(*truth) : NotebookPage{shape};
    sheet.rowNames = rowNamesOf(shape);

    // A bot that has changed its table gets a row for each of the two.
    if (const auto &change = opponent.change;
        change && (truth || std::ssize(rounds) > change->afterRound)) {
        const std::size_t before = std::min<std::size_t>(change->afterRound, rounds.size());
        notebook.rows = {Notebook::of(shape, rounds.first(before)).rows.front(),
                         Notebook::of(shape, rounds.subspan(before)).rows.front()};
        if (notebook.latest)
            notebook.latest->row = 1;
        if (truth)
            sheet.chances.push_back(change->table.shares(0));
        sheet.rowNames = {tr("Rounds 1 to %L1").arg(change->afterRound), tr("After that")};
    }
    if (match.isFinished())
        notebook.latest.reset();
    else if (shape.cue != Cue::None)
        sheet.rowInUse = notebook.rowInUse;
    sheet.notebook = notebook;
    return sheet;
}

NotebookPage NotebookPage::of(const BotTable &table, bool isOwn)
{
    const auto owner = isOwn ? TableText::Owner::Reader : TableText::Owner::Opponent;
    NotebookPage sheet{
        .shape = table.shape, .rowNames = rowNamesOf(table.shape, owner), .isOwn = isOwn};
    for (int row = 0; row < table.shape.rowCount(); ++row)
        sheet.chances.push_back(table.shares(row));
    return sheet;
}

NotebookPage NotebookPage::inFight(const BotTable &table, const Presenter &presenter, Seat seat)
{
    NotebookPage sheet = of(table, seat == Seat::One);
    const std::span<const Round> rounds = presenter.shown().rounds();
    const bool handsAreOpen = presenter.phase() != Presenter::Phase::Pumping;
    const std::ptrdiff_t before = std::ssize(rounds) - (handsAreOpen ? 2 : 1);
    if (before < 0 || presenter.phase() == Presenter::Phase::Finished)
        return sheet;
    const PerSeat<Move> &last = rounds[before].moves;
    sheet.rowInUse = table.shape.rowAfter({last[seat], last[opponentOf(seat)]});
    if (handsAreOpen)
        sheet.columnThrown = table.shape.columnOf(last[seat], rounds.back().moves[seat]);
    return sheet;
}

QString NotebookPage::description() const
{
    QStringList sentences;
    if (rowInUse)
        sentences << tr("Row in use: %1").arg(rowNames.value(*rowInUse));
    const auto addRows = [&](const QString &heading, const auto &cellText) {
        sentences << heading;
        for (int row = 0; row < rowNames.size(); ++row) {
            QStringList cells;
            for (int column = 0; column < shape.columnCount(); ++column)
                cells << TableText::columnName(shape, column) + u' ' + cellText(row, column);
            sentences << u"%1: %2"_s.arg(rowNames[row], cells.join(", "_L1));
        }
    };
    if (const std::optional<Notebook> &counts = notebook) {
        addRows(tr("What it played next"), [&rows = counts->rows](int row, int column) {
            return Words::number(rows.at(row).at(column));
        });
    }
    if (!chances.empty()) {
        addRows(isOwn ? tr("Your bot's table") : tr("Its real table"),
                [this](int row, int column) { return Words::percent(chances.at(row).at(column)); });
    }
    return sentences.join(". "_L1) + u'.';
}

QString NotebookPage::comparison() const
{
    if (!notebook || shape.cue == Cue::None)
        return {};
    const auto fullest =
        std::ranges::max_element(notebook->rows, {}, [](const Notebook::Counts &counts) {
            return std::ranges::max(counts);
        });
    const auto row = static_cast<int>(fullest - notebook->rows.begin());
    const std::optional<int> column = notebook->commonestIn(row);
    if (!column)
        return {};
    return tr("Your counts without the cue:\n%1\n\nThe same rounds with it:\n%2")
        .arg(probability(*notebook, *column, std::nullopt), probability(*notebook, *column, row));
}

QString NotebookPage::probability(const Notebook &counts, int column, std::optional<int> row) const
{
    int count = 0;
    int total = 0;
    for (int index = 0; index < shape.rowCount(); ++index) {
        if (!row || row == index) {
            count += counts.rows.at(index).at(column);
            total += counts.totalOf(index);
        }
    }
    QString event = TableText::columnName(shape, column);
    if (row && shape.cue != Cue::None)
        event += " | "_L1 + rowNames[*row];
    return u"P(%1) = %2/%3 = %4"_s.arg(event, Words::number(count), Words::number(total),
                                       Words::percent(static_cast<double>(count) / total));
}

} // namespace jokenpo
