#include "game_files/header_finder.h"

#include "text/player_name.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

void HeaderFinder::findHeader()
{
    if (m_draft.sample.rows().empty())
        throw ReadingError{{tr("The file is empty.")}};
    if (const std::optional<int> line = m_draft.sample.headerLine()) {
        readHeader(*std::ranges::find(m_draft.sample.rows(), *line, &CsvRow::line));
        startAt(*line + 1);
        return;
    }

    std::vector<int> columns = m_draft.sample.columnsOfMoves();
    const bool hasCodes = columns.empty();
    if (hasCodes) {
        columns = m_draft.sample.columnsOfCodes();
        std::vector<int> chosen;
        for (const Role role : moveRoles.values) {
            if (const std::optional<int> column = m_draft.choices.index(role))
                chosen.push_back(*column);
        }
        std::ranges::sort(chosen);
        if (chosen.size() >= columns.size())
            columns = chosen;
    }
    if (!columns.empty())
        findHeaderAbove(columns, hasCodes);
}

/// Headings that stand over the wrong columns would give the moves to the wrong players.
void HeaderFinder::dropMisalignedHeader()
{
    const std::vector<int> moves = m_draft.sample.columnsOfMoves();
    if (m_draft.headings.empty() || moves.empty() || !m_draft.choices.headings().isEmpty())
        return;
    const bool isSpaced = m_layout.dialect.separator == ' ';
    if (moves.back() < std::ssize(m_draft.headings)
        && (!isSpaced || m_draft.sample.usualWidth() == std::ssize(m_draft.headings)))
        return;
    // Where spaces part the cells, words at the end of a row, such as "You win", shift nothing.
    const auto isHeadedRight = [&](Seat seat) {
        return std::ranges::any_of(
            moves, [&](int column) { return m_draft.headingOf(column).mayHoldMovesOf(seat); });
    };
    if (std::ranges::all_of(bothSeats, isHeadedRight)
        && m_draft.sample.usualWidth() >= std::ssize(m_draft.headings))
        return;
    m_layout.headings.clear();
    m_layout.keys.clear();
    m_draft.headings.clear();
    m_layout.hasMisalignedHeader = true;
}

void HeaderFinder::takeChoices()
{
    for (const Role role : allRoles) {
        const int column = chosenColumn(role);
        if (m_layout.roleOf(column))
            throw ReadingError{
                {tr("Two things cannot both be in %1.").arg(m_layout.describe(column))}};
        m_layout.columns[role] = column;
    }

    // The names and an export's other columns have to follow their players to the other side.
    m_draft.isMirrored =
        !m_draft.choices.isNone(Role::OpponentMove)
        && std::ranges::any_of(bothSeats,
                               [this](Seat seat) {
                                   return m_draft.headingOf(m_layout.columns[moveRoles[seat]]).seat
                                          == opponentOf(seat);
                               })
        && std::ranges::none_of(bothSeats, [this](Seat seat) {
               return m_draft.headingOf(m_layout.columns[moveRoles[seat]]).seat == seat;
           });
    if (m_draft.isMirrored) {
        for (const PerSeat<Role> &roles : {moveRoles, nameRoles}) {
            std::swap(m_layout.columns[roles[Seat::One]], m_layout.columns[roles[Seat::Two]]);
            std::swap(m_draft.choices[roles[Seat::One]], m_draft.choices[roles[Seat::Two]]);
        }
    }
}

/// The data starts at the first row that has a move or a code in `columns`, and the row above it,
/// if any, may be the header.
void HeaderFinder::findHeaderAbove(const std::vector<int> &columns, bool hasCodes)
{
    const QSet<QString> codes =
        hasCodes ? m_draft.sample.wordsIn(columns.front()) | m_draft.sample.wordsIn(columns.back())
                 : QSet<QString>();
    const std::vector<CsvRow> &rows = m_draft.sample.rows();
    const auto first = std::ranges::find_if(rows, [&](const CsvRow &row) {
        const auto isPlayed = [&](int column) {
            return m_draft.sample.isMove(row.cell(column)) || codes.contains(row.text(column));
        };
        return std::ranges::any_of(columns, isPlayed) && !m_draft.sample.isTitle(row);
    });
    if (first == rows.end())
        return;
    const CsvRow *above =
        first == rows.begin() || m_draft.sample.isTitle(first[-1]) ? nullptr : &first[-1];
    const bool isHeader = above && above->size() > columns.back();
    if (isHeader)
        readHeader(*above);
    // A row too short to be the header may hold the players' names, so leave it to the parser.
    startAt(above && !isHeader ? above->line : first->line);
}

void HeaderFinder::readHeader(const CsvRow &row)
{
    for (int column = 0; column < row.size(); ++column)
        m_layout.headings << row.text(column);
    // In columns that are lined up with spaces, one space is inside a heading such as "Your move".
    if (m_layout.dialect.separator == ' ' && row.size() > m_draft.sample.usualWidth()) {
        static const QRegularExpression gap(uR"( {2,}|\s*\t\s*)"_s);
        m_layout.headings =
            QString::fromUtf8(QByteArrayView(row.cells.front().begin(), row.cells.back().end()))
                .split(gap);
    }
    for (const QString &heading : std::as_const(m_layout.headings))
        m_layout.keys << snakeCase(heading.left(maxNameLength));
    m_draft.headings = Heading::ofAll(m_layout.headings);
}

void HeaderFinder::startAt(int line)
{
    m_layout.firstLine = line;
    m_draft.sample.dropRowsBefore(line);
}

int HeaderFinder::chosenColumn(Role role) const
{
    if (!m_draft.choices.has(role) || m_draft.choices.isNone(role))
        return noColumn;
    if (const std::optional<int> column = m_draft.choices.index(role)) {
        const int width =
            std::max(m_draft.sample.width(), static_cast<int>(m_draft.headings.size()));
        if (*column >= CsvReader::maxColumns)
            throw ReadingError{
                {tr("Only the first %L1 columns of a file are read.").arg(CsvReader::maxColumns)}};
        if (*column >= width)
            throw ReadingError{
                {tr("There is no column %L1: the file has %L2.").arg(*column + 1).arg(width)}};
        return *column;
    }

    QStringList known;
    std::vector<int> found;
    for (int column = 0; column < m_layout.headings.size(); ++column) {
        known << tidyName(m_layout.headings[column]);
        if (folded(m_layout.headings[column]) == folded(m_draft.choices[role]))
            found.push_back(column);
    }
    if (found.size() > 1)
        throw ReadingError{{tr("Several columns are headed '%1'. Give the column's number.")
                                .arg(m_draft.choices[role])}};
    if (known.isEmpty())
        throw ReadingError{
            {tr("No header has '%1'. Give the column's number.").arg(m_draft.choices[role])}};
    if (found.empty())
        throw ReadingError{{tr("No column is headed '%1'. The headings are: %2.")
                                .arg(m_draft.choices[role], known.join(", "_L1))}};
    return found.front();
}

} // namespace jokenpo
