#include "game_files/row_sample.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr qsizetype sampleRows = 400;
constexpr qsizetype sampleBytes = 1 << 20;

// The last dialect ignores quotes. It reads files in which a spreadsheet treated each whole row as
// one cell, and saved it in quotes.
constexpr auto dialects =
    std::to_array<CsvDialect>({{'\t'}, {';'}, {','}, {'|'}, {' '}, {',', false}});

bool isTheLetterR(QByteArrayView cell)
{
    return cell.size() <= 3 && cell.toByteArray().toLower().replace('"', "") == "r";
}

bool isSplit(const CsvRow &row)
{
    return row.size() >= 2;
}

qsizetype movesIn(const CsvRow &row, const MoveWords &words)
{
    return std::ranges::count_if(
        row.cells, [&](QByteArrayView cell) { return words.read(cell).move.has_value(); });
}

/// Whether the row is a title such as "Rock, Paper, Scissors", which could be mistaken for moves.
bool isTitle(const CsvRow &row, const MoveWords &words)
{
    static const QRegularExpression word(uR"(\p{L}{4,})"_s);
    const QString text = row.texts().join(u' ');
    std::vector<Move> named;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (const std::optional<Move> move = words.read(match.captured().toUtf8()).move)
            named.push_back(*move);
    }
    return !std::ranges::search(named, std::span(allMoves).first(3)).empty();
}

/// A header names the moves of both players, or else a move and whose it is.
bool namesTheMoves(const CsvRow &row)
{
    using enum Heading::Subject;
    if (std::ranges::any_of(row.cells, CsvRow::isNumber))
        return false;
    const std::vector<Heading> headings = Heading::ofAll(row.texts());
    const auto has = [&](Heading::Subject subject) {
        return std::ranges::count(headings, subject, &Heading::subject) > 0;
    };
    const auto hasMovesOf = [&](Seat seat) {
        return std::ranges::any_of(
            headings, [seat](const Heading &heading) { return heading.mayHoldMovesOf(seat); });
    };
    return std::ranges::all_of(bothSeats, hasMovesOf)
           || (has(Moves) && (has(Name) || has(Id) || has(Side)));
}

bool hasAllHeadings(const CsvRow &row, const QStringList &wanted)
{
    QStringList found = row.texts();
    std::ranges::transform(found, found.begin(), folded);
    return std::ranges::all_of(
        wanted, [&](const QString &heading) { return found.contains(folded(heading)); });
}

/// The row above the first round that is a header by its words, or null.
const CsvRow *knownHeader(const RowSample &sample, const QStringList &wanted)
{
    constexpr std::size_t maxRowsAbove = 50;
    const std::span<const CsvRow> rows = sample.rows;
    for (std::size_t index = 0; index < std::min(rows.size(), maxRowsAbove); ++index) {
        const CsvRow &row = rows[index];
        if (movesIn(row, sample.words) >= 2 && !isTitle(row, sample.words)
            && !row.cell(0).startsWith("# "))
            break;
        // A title such as "Player, Computer" can pass for a header in a dialect that is not the
        // file's, but the rows below it are not split in that dialect.
        const std::span<const CsvRow> below = rows.subspan(index + 1);
        if ((wanted.isEmpty() ? namesTheMoves(row) : hasAllHeadings(row, wanted))
            && (below.empty() || std::ranges::any_of(below, isSplit)))
            return &row;
    }
    return nullptr;
}

/// The header, which may be null, and the line on which the data starts.
using TableStart = std::pair<const CsvRow *, int>;

/// For a table with no known header: the row just above the first move may be one.
TableStart startByPlace(const RowSample &sample)
{
    const std::vector<CsvRow> &rows = sample.rows;
    const std::vector<int> columns = sample.columnsOfMoves();
    const auto first = std::ranges::find_if(rows, [&](const CsvRow &row) {
        const auto isMove = [&](int column) {
            return sample.words.read(row.cell(column)).move.has_value();
        };
        return std::ranges::any_of(columns, isMove) && !isTitle(row, sample.words);
    });
    if (first == rows.end()) {
        // The moves may be codes that have no meaning yet. A row of words on top is their header.
        const auto top = std::ranges::find_if(rows, isSplit);
        if (top == rows.end() || top->isCut || movesIn(*top, sample.words) > 0
            || std::ranges::any_of(top->cells, CsvRow::isNumber))
            return {nullptr, sample.firstLine};
        return {&*top, top->line + 1};
    }
    if (first == rows.begin() || isTitle(first[-1], sample.words))
        return {nullptr, first->line};
    // A row too short to be the header may hold the players' names, so it is left to the parser.
    const CsvRow &above = first[-1];
    return above.size() > columns.back() ? TableStart{&above, first->line}
                                         : TableStart{nullptr, above.line};
}

/// The median number of cells in the rows that hold a move.
int usualWidth(const RowSample &sample)
{
    std::vector<int> widths;
    for (const CsvRow &row : sample.rows) {
        if (movesIn(row, sample.words) > 0)
            widths.push_back(row.size());
    }
    std::ranges::sort(widths);
    return widths.empty() ? sample.width() : widths[widths.size() / 2];
}

QStringList headingsIn(const CsvRow &header, const RowSample &sample)
{
    if (sample.dialect.separator != ' ' || header.size() <= usualWidth(sample))
        return header.texts();
    // In columns that are lined up with spaces, one space is inside a heading such as "Your move".
    static const QRegularExpression gap(uR"( {2,}|\s*\t\s*)"_s);
    const QByteArrayView line(header.cells.front().begin(), header.cells.back().end());
    return QString::fromUtf8(line).split(gap);
}

/// Headings that stand over the wrong columns would give the moves to the wrong players.
bool isMisaligned(const RowSample &sample)
{
    const std::vector<int> moves = sample.columnsOfMoves();
    const qsizetype count = sample.headings.size();
    if (count == 0 || moves.empty())
        return false;
    if (moves.back() < count && (sample.dialect.separator != ' ' || usualWidth(sample) == count))
        return false;
    // Where spaces separate the cells, words at the end of a row, such as "You win", shift nothing.
    const auto isHeadedRight = [&](Seat seat) {
        return std::ranges::any_of(
            moves, [&](int column) { return sample.meaningOf(column).mayHoldMovesOf(seat); });
    };
    return !std::ranges::all_of(bothSeats, isHeadedRight) || usualWidth(sample) < count;
}

/// The first rows in one dialect, with any titles and the header still among them.
RowSample split(QByteArrayView text, int firstLine, CsvDialect dialect, const MoveWords &words)
{
    RowSample sample{dialect, words, firstLine};
    CsvReader reader(text.first(std::min(text.size(), sampleBytes)), dialect, firstLine);
    for (CsvRow row; std::ssize(sample.rows) < sampleRows && reader.next(row);) {
        sample.rows.push_back(row);
        // P and S are ambiguous between languages, so they are English initials only beside an R.
        if (std::ranges::any_of(row.cells, isTheLetterR))
            sample.words.allowInitials();
    }
    return sample;
}

/// How well a dialect suits the file; higher is better. Finding a header counts most, then finding
/// rows of moves, and then just splitting rows into cells. Finding no rows at all counts too, so
/// that a file with nothing but separators is reported as empty.
std::tuple<bool, bool, qsizetype, qsizetype> fitOf(const RowSample &sample)
{
    const qsizetype played = sample.playedRows();
    // These two split almost any text, so they have to find moves.
    const bool isLastResort = sample.dialect.separator == ' ' || !sample.dialect.honoursQuotes;
    return {sample.hasKnownHeader && (played > 0 || !isLastResort),
            played > 0 || sample.rows.empty(), played,
            isLastResort ? 0 : std::ranges::count_if(sample.rows, isSplit)};
}

} // namespace

RowSample RowSample::of(QByteArrayView text, int firstLine, const MoveWords &words,
                        const QStringList &wantedHeadings)
{
    std::vector<RowSample> samples;
    for (const CsvDialect &dialect : dialects) {
        samples.push_back(split(text, firstLine, dialect, words));
        samples.back().hasKnownHeader = knownHeader(samples.back(), wantedHeadings) != nullptr;
    }
    RowSample sample = std::move(*std::ranges::max_element(samples, {}, fitOf));
    const CsvRow *known = knownHeader(sample, wantedHeadings);
    // The file's own header is then needed, to tell the user which headings there are.
    if (!known && !wantedHeadings.isEmpty())
        return of(text, firstLine, words);

    const auto [header, line] = known ? TableStart{known, known->line + 1} : startByPlace(sample);
    sample.firstLine = line;
    if (header)
        sample.headings = headingsIn(*header, sample);
    sample.meanings = Heading::ofAll(sample.headings);
    std::erase_if(sample.rows, [&](const CsvRow &row) { return row.line < sample.firstLine; });
    if (wantedHeadings.isEmpty() && isMisaligned(sample)) {
        sample.hasMisalignedHeader = true;
        sample.headings.clear();
        sample.meanings.clear();
    }
    return sample;
}

int RowSample::width() const
{
    return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &CsvRow::size)->size();
}

qsizetype RowSample::playedRows() const
{
    return std::ranges::count_if(rows, [this](const CsvRow &row) {
        return movesIn(row, words) >= 2 && !isTitle(row, words);
    });
}

std::vector<int> RowSample::columnsOfMoves(int rarity) const
{
    const auto played =
        std::ranges::count_if(rows, [this](const CsvRow &row) { return movesIn(row, words) > 0; });
    std::vector<int> columns;
    for (int column = 0, end = width(); column < end; ++column) {
        const auto count = std::ranges::count_if(
            rows, [&](const CsvRow &row) { return words.read(row.cell(column)).move.has_value(); });
        if (count > 0 && rarity * count >= played && !countingOf(column).isOfRounds())
            columns.push_back(column);
    }
    return columns;
}

RowSample::Counting RowSample::countingOf(int column) const
{
    std::vector<qint64> numbers;
    for (const CsvRow &row : rows) {
        if (const std::optional<qint64> number = row.number(column); number && row.size() > 2)
            numbers.push_back(*number);
    }
    Counting counting;
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        if (numbers[index] == numbers[index - 1] + 1)
            ++counting.rises;
        else if (numbers[index] == numbers.front())
            ++counting.restarts;
        else
            return {};
    }
    return counting;
}

QByteArrayList RowSample::runsIn(int column) const
{
    QByteArrayList runs;
    for (const CsvRow &row : rows) {
        const QByteArrayView cell = row.cell(column);
        if (!cell.isEmpty() && (runs.isEmpty() || runs.back() != cell))
            runs << cell.toByteArray();
    }
    return runs;
}

bool RowSample::holdsNumbers(int column) const
{
    const QByteArrayList runs = runsIn(column);
    return 2 * std::ranges::count_if(runs, CsvRow::isNumber) > runs.size();
}

} // namespace jokenpo
