#include "game_files/unused_columns.h"

#include "game_files/headings.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// A column with more other words than this for each move is not a column of moves.
constexpr int maxWordsPerMove = 4;

} // namespace

UnusedColumns::UnusedColumns(const FileLayout &layout)
    : m_layout(layout)
    , m_isExport(layout.isExport())
{
}

void UnusedColumns::addRow(const CsvRow &row, const PerSeat<MoveCell> &played)
{
    for (; !m_isExport && m_width < row.size(); ++m_width) {
        if (!m_layout.roleOf(m_width)
            && Heading::of(m_layout.headings.value(m_width)).subject != Heading::Subject::Aside)
            m_columns.push_back({m_width});
    }
    for (Column &column : m_columns) {
        // Looking up a new word is slow, so it stops in a column that plainly holds other things.
        const QByteArrayView cell = row.cell(column.index);
        if (cell.isEmpty() || column.otherWords > maxWordsPerMove * column.moves + 1000)
            continue;
        const MoveCell meaning = m_layout.words.read(cell);
        column.otherWords += meaning.isUnknown ? 1 : 0;
        if (!meaning.move)
            continue;
        ++column.moves;
        for (const Seat seat : bothSeats) {
            if (meaning.move != played[seat].move
                || cell == row.cell(m_layout.columns[moveRoles[seat]]))
                column.repeats[seat] = false;
        }
    }
}

void UnusedColumns::addRound(const CsvRow &row, bool goesOn)
{
    ++m_rounds;
    for (Column &column : m_columns) {
        const QByteArrayView cell = row.cell(column.index);
        if (cell.isEmpty() || cell == column.lastCell)
            continue;
        const std::optional<qint64> number = row.number(column.index);
        const qint64 step = number && column.lastNumber ? *number - *column.lastNumber : 0;
        if (goesOn && column.runs > 0 && column.changeLine == 0)
            column.changeLine = row.line;
        if (goesOn && step < 0 && column.restartLine == 0)
            column.restartLine = row.line;
        if (column.runs == 0)
            column.firstCell = cell.toByteArray();
        else if (cell == column.firstCell)
            column.returns = true;
        ++column.runs;
        column.rises += step == 1 ? 1 : 0;
        column.lastNumber = number;
        column.lastCell.resize(0); // This keeps its memory.
        column.lastCell.append(cell);
    }
}

std::vector<Doubt> UnusedColumns::doubts(const ColumnChoices &choices) const
{
    const PerRole<int> &roles = m_layout.columns;
    const bool hasRounds = roles[Role::Round] != noColumn;
    std::vector<Doubt> found;
    const auto doubtGames = [&](const QString &text, int line, Role role, int column) {
        if (line == 0 || choices.has(Role::Game))
            return;
        found.push_back({text.arg(line).arg(m_layout.describe(column)),
                         m_layout.gameAdvice(role, column, roles[Role::Game]),
                         {column}});
    };
    QList<int> withMoves;
    QStringList names;
    for (const Column &column : m_columns) {
        // An id lasts for some rounds. So may a yes or a no, but that soon comes back.
        const bool isSteady = (column.returns ? 8 : 2) * column.runs <= m_rounds;
        const bool counts = 2 * column.runs > m_rounds && column.rises > 2
                            && 3 * column.rises > 2 * (column.runs - 1);
        // One move in a long file is more likely part of a title.
        const bool hasMoves = column.moves >= (m_rounds > 5 ? 2 : 1)
                              && column.otherWords <= maxWordsPerMove * column.moves;
        if (hasMoves && (column.repeats[Seat::One] || column.repeats[Seat::Two]))
            continue;
        if (counts) {
            if (!hasRounds && !choices.has(Role::Round))
                doubtGames(tr("Line %L1: %2 starts counting again, but is not taken to begin "
                              "another game."),
                           column.restartLine, Role::Round, column.index);
        } else if (hasMoves && !choices.hasBothMoves()) {
            withMoves << column.index;
            names << m_layout.describe(column.index);
        } else if (isSteady && !(hasRounds && CsvRow::isNumber(column.lastCell))) {
            doubtGames(tr("Line %L1: %2 changes, but is not taken to begin another game."),
                       column.changeLine, Role::Game, column.index);
        }
    }
    if (!withMoves.isEmpty()) {
        found.push_back(
            {tr("There are also moves in %1, and they are left out.").arg(names.join(", "_L1)),
             tr("Confirm the columns that were played with %1, or name others there.")
                 .arg(m_layout.option({{Role::PlayerMove, roles[Role::PlayerMove]},
                                       {Role::OpponentMove, roles[Role::OpponentMove]}})),
             withMoves});
    }
    return found;
}

} // namespace jokenpo
