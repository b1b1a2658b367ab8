#include "game_files/table_layout.h"

#include "game_files/headings.h"
#include "game_files/table_sample.h"
#include "text/error.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

using Subject = Heading::Subject;

bool isNumber(QByteArrayView cell)
{
    bool parses = false;
    std::ignore = cell.toDouble(&parses);
    return parses;
}

/// Works out the layout from a sample of the file.
class LayoutFinder
{
    Q_DECLARE_TR_FUNCTIONS(LayoutFinder)

public:
    explicit LayoutFinder(TableSample sample)
        : m_sample(std::move(sample))
        , m_layout{m_sample.dialect(), m_sample.words()}
    {
    }

    TableLayout layout()
    {
        if (m_sample.rows().empty())
            throw Error{tr("The file is empty.")};
        const bool hasKnownHeader = takeKnownHeader();
        std::vector<int> columns = m_sample.columnsOfMoves();
        if (!hasKnownHeader) {
            const bool hasCodes = columns.size() < 2;
            if (hasCodes)
                columns = m_sample.columnsOfCodes();
            if (columns.empty())
                throw Error{tr(
                    "No two columns of moves were found. Each row needs the player's move and the "
                    "opponent's, as in 'rock,paper'. If the file has codes for them, head their "
                    "columns 'player' and 'opponent' and add --moves 1=rock,2=paper,3=scissors.")};
            takeOtherHeader(columns, hasCodes);
        }
        assignCounters();
        std::erase_if(columns, [&](int column) {
            return column == m_layout.game || column == m_layout.round;
        });
        assignMoves(columns);
        assignNames();
        if (m_headings.empty())
            guessCounters();
        gatherCodes();
        return m_layout;
    }

private:
    [[nodiscard]] int columnHeaded(const Heading &heading) const
    {
        const auto found = std::ranges::find(m_headings, heading);
        return found == m_headings.end() ? noColumn : static_cast<int>(found - m_headings.begin());
    }

    void readHeader(const CsvRow &row)
    {
        m_headings.clear();
        m_layout.headings.clear();
        for (int column = 0; column < row.size(); ++column) {
            m_layout.headings << row.text(column);
            m_headings.push_back(Heading::of(row.text(column)));
        }
    }

    void startAt(int line)
    {
        m_layout.firstLine = line;
        m_sample.dropRowsBefore(line);
    }

    /// Searches the rows above the first moves for a header that names both players' move columns.
    /// Returns whether it found one.
    bool takeKnownHeader()
    {
        for (const CsvRow &row : m_sample.rows()) {
            if (m_sample.movesIn(row) >= 2 && !m_sample.isTitle(row))
                break;
            if (std::ranges::any_of(row.cells, isNumber))
                continue;
            readHeader(row);
            if (columnHeaded({Subject::Moves, Seat::One}) != noColumn
                && columnHeaded({Subject::Moves, Seat::Two}) != noColumn) {
                startAt(row.line + 1);
                return true;
            }
        }
        readHeader({});
        return false;
    }

    /// For a file with no recognised header. The data starts at the first row that has a move or a
    /// code in `columns`, and the row above it, if any, may be the header.
    void takeOtherHeader(const std::vector<int> &columns, bool hasCodes)
    {
        const QSet<QString> codes =
            hasCodes ? m_sample.wordsIn(columns.front()) | m_sample.wordsIn(columns.back())
                     : QSet<QString>();
        const std::vector<CsvRow> &rows = m_sample.rows();
        const auto first = std::ranges::find_if(rows, [&](const CsvRow &row) {
            const auto isPlayed = [&](int column) {
                return m_sample.isMove(row.cell(column)) || codes.contains(row.text(column));
            };
            return std::ranges::any_of(columns, isPlayed) && !m_sample.isTitle(row);
        });
        if (first == rows.end())
            return;
        const CsvRow *above =
            first == rows.begin() || m_sample.isTitle(first[-1]) ? nullptr : &first[-1];
        const bool isHeader = above && above->size() > columns.back();
        if (isHeader)
            readHeader(*above);
        // A row too short to be the header may hold the players' names, so leave it to the parser.
        startAt(above && !isHeader ? above->line : first->line);
    }

    void assignCounters()
    {
        m_layout.game = columnHeaded({Subject::Game});
        m_layout.round = columnHeaded({Subject::Round});
    }

    void guessCounters()
    {
        for (int column = m_layout.moves[Seat::One] - 1; column >= 0; --column) {
            if (m_sample.looksLikeRoundNumber(column))
                m_layout.round = column;
        }
        if (m_layout.round > 0 && m_sample.looksLikeGameId(m_layout.round - 1, m_layout.round))
            m_layout.game = m_layout.round - 1;
    }

    /// Gives each seat one of the columns of moves: by heading where there is one, and otherwise
    /// from left to right.
    void assignMoves(std::vector<int> columns)
    {
        for (const Seat seat : bothSeats) {
            const auto headed = std::ranges::find_if(columns, [&](int column) {
                return column < std::ssize(m_headings)
                       && m_headings[column] == Heading{Subject::Moves, seat};
            });
            if (headed != columns.end()) {
                m_layout.moves[seat] = *headed;
                columns.erase(headed);
            }
        }
        const auto open = std::ranges::count(m_layout.moves.values, noColumn);
        if (open > 0 && std::ssize(columns) > open)
            throw Error{tr("Line %L1: more than two columns hold moves. Head the two that "
                           "were played 'player' and 'opponent'.")
                            .arg(m_layout.firstLine)};
        m_layout.guessedSides = open == 2 && columns.size() == 2;
        for (auto next = columns.begin(); const Seat seat : bothSeats) {
            if (m_layout.moves[seat] != noColumn)
                continue;
            if (std::ssize(columns) < open) {
                m_layout.moves[seat] = columnHeaded({Subject::Moves, seat});
            } else {
                m_layout.moves[seat] = *next++;
                m_layout.namesFromHeadings[seat] = m_layout.headings.value(m_layout.moves[seat]);
            }
        }
    }

    void assignNames()
    {
        for (const Seat seat : bothSeats) {
            // If "player move" holds the moves, a column headed just "player" holds the name.
            const int named = columnHeaded({Subject::Name, seat});
            int plain = noColumn;
            for (int column = 0; column < std::ssize(m_headings); ++column) {
                if (m_headings[column] == Heading{Subject::Moves, seat}
                    && std::ranges::count(m_layout.moves.values, column) == 0)
                    plain = column;
            }
            m_layout.names[seat] = named == noColumn ? plain : named;
        }
    }

    void gatherCodes()
    {
        for (const CsvRow &row : m_sample.rows()) {
            for (const int column : m_layout.moves.values) {
                if (m_layout.words.read(row.cell(column)).isUnknown)
                    m_layout.codes << folded(row.text(column));
            }
        }
        m_layout.codes.removeDuplicates();
        m_layout.codes.sort();
    }

    TableSample m_sample;
    TableLayout m_layout;
    std::vector<Heading> m_headings;
};

} // namespace

void TableLayout::swapSides()
{
    std::swap(moves[Seat::One], moves[Seat::Two]);
    std::swap(names[Seat::One], names[Seat::Two]);
    std::swap(namesFromHeadings[Seat::One], namesFromHeadings[Seat::Two]);
    // The extra columns of an exported file start with "player_" or "opponent_". Swap those too.
    for (QString &heading : headings) {
        if (heading.startsWith("player_"_L1))
            heading.replace("player_"_L1, "opponent_"_L1);
        else if (heading.startsWith("opponent_"_L1))
            heading.replace("opponent_"_L1, "player_"_L1);
    }
}

TableLayout TableLayout::of(QByteArrayView text, const MoveWords &words)
{
    return LayoutFinder(TableSample::of(text, words)).layout();
}

} // namespace jokenpo
