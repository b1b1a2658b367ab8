#include "game_files/row_sample.h"

#include "game_files/headings.h"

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

bool isNumber(QByteArrayView cell)
{
    bool parses = false;
    std::ignore = cell.toDouble(&parses);
    return parses;
}

/// A header names the moves of both players, or else a move and whose it is.
bool namesTheMoves(const CsvRow &row)
{
    using Subject = Heading::Subject;
    if (std::ranges::any_of(row.cells, isNumber))
        return false;
    QStringList texts;
    for (int column = 0; column < row.size(); ++column)
        texts << row.text(column);
    const std::vector<Heading> headings = Heading::ofAll(texts);
    const auto has = [&](Subject subject) {
        return std::ranges::count(headings, subject, &Heading::subject) > 0;
    };
    const auto hasMovesOf = [&](Seat seat) {
        return std::ranges::any_of(
            headings, [seat](const Heading &heading) { return heading.mayHoldMovesOf(seat); });
    };
    return std::ranges::all_of(bothSeats, hasMovesOf)
           || (has(Subject::Moves)
               && (has(Subject::Name) || has(Subject::Id) || has(Subject::Side)));
}

bool hasAllHeadings(const CsvRow &row, const QStringList &wanted)
{
    QStringList found;
    for (int column = 0; column < row.size(); ++column)
        found << folded(row.text(column));
    return std::ranges::all_of(
        wanted, [&](const QString &heading) { return found.contains(folded(heading)); });
}

} // namespace

RowSample RowSample::of(QByteArrayView text, int firstLine, const MoveWords &words,
                        const QStringList &wantedHeadings)
{
    std::vector<RowSample> samples;
    samples.reserve(dialects.size());
    for (const CsvDialect &dialect : dialects) {
        samples.push_back({text, firstLine, dialect, words});
        samples.back().findHeader(wantedHeadings);
    }
    return *std::ranges::max_element(samples, {}, &RowSample::fit);
}

RowSample::RowSample(QByteArrayView text, int firstLine, CsvDialect dialect, MoveWords words)
    : m_dialect(dialect)
    , m_words(std::move(words))
{
    CsvReader reader(text.first(std::min(text.size(), sampleBytes)), dialect, firstLine);
    for (CsvRow row; std::ssize(m_rows) < sampleRows && reader.next(row);)
        m_rows.push_back(row);
    // P and S are ambiguous between languages. Read R, P and S as the English initials only if some
    // cell is an R.
    if (std::ranges::any_of(
            m_rows, [](const CsvRow &row) { return std::ranges::any_of(row.cells, isTheLetterR); }))
        m_words.allowInitials();
}

qsizetype RowSample::playedRows() const
{
    return std::ranges::count_if(
        m_rows, [this](const CsvRow &row) { return movesIn(row) >= 2 && !isTitle(row); });
}

int RowSample::usualWidth() const
{
    std::vector<int> widths;
    for (const CsvRow &row : m_rows) {
        if (movesIn(row) > 0)
            widths.push_back(row.size());
    }
    std::ranges::sort(widths);
    return widths.empty() ? width() : widths[widths.size() / 2];
}

void RowSample::dropRowsBefore(int line)
{
    std::erase_if(m_rows, [&](const CsvRow &row) { return row.line < line; });
}

qsizetype RowSample::movesIn(const CsvRow &row) const
{
    return std::ranges::count_if(row.cells, [this](QByteArrayView cell) { return isMove(cell); });
}

bool RowSample::isTitle(const CsvRow &row) const
{
    static const QRegularExpression word(uR"(\p{L}{4,})"_s);
    std::vector<Move> named;
    for (int column = 0; column < row.size(); ++column) {
        const QString text = row.text(column);
        for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
            if (const std::optional<Move> move = m_words.read(match.captured().toUtf8()).move)
                named.push_back(*move);
        }
    }
    return !std::ranges::search(named, std::span(allMoves).first(3)).empty();
}

std::vector<int> RowSample::columnsOfMoves(int rarity) const
{
    const auto played =
        std::ranges::count_if(m_rows, [this](const CsvRow &row) { return movesIn(row) > 0; });
    std::vector<int> columns;
    for (int column = 0, end = width(); column < end; ++column) {
        const auto count = std::ranges::count_if(
            m_rows, [&](const CsvRow &row) { return isMove(row.cell(column)); });
        if (count > 0 && rarity * count >= played && !looksLikeRoundNumber(column))
            columns.push_back(column);
    }
    return columns;
}

bool RowSample::respells(int column, int other) const
{
    const auto agrees = [&](const CsvRow &row) {
        return m_words.read(row.cell(column)).move == m_words.read(row.cell(other)).move;
    };
    const auto differsInWords = [&](const CsvRow &row) {
        return isMove(row.cell(column)) && folded(row.text(column)) != folded(row.text(other));
    };
    return std::ranges::all_of(m_rows, agrees) && std::ranges::any_of(m_rows, differsInWords);
}

std::vector<int> RowSample::columnsOfCodes() const
{
    constexpr qsizetype maxCodes = 6;
    for (int column = 1, end = width(); column < end; ++column) {
        const QSet<QString> left = wordsIn(column - 1);
        const QSet<QString> right = wordsIn(column);
        if ((left & right).size() >= 2 && (left | right).size() <= maxCodes
            && !looksLikeRoundNumber(column - 1) && !looksLikeRoundNumber(column))
            return {column - 1, column};
    }
    return {};
}

QSet<QString> RowSample::wordsIn(int column) const
{
    QSet<QString> words;
    for (const CsvRow &row : std::span(m_rows).subspan(m_rows.size() / 4))
        words << row.text(column);
    words.remove({});
    return words;
}

std::optional<RowSample::Counting> RowSample::countingOf(int column) const
{
    std::vector<qint64> numbers;
    for (const CsvRow &row : m_rows) {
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
            return std::nullopt;
    }
    return counting;
}

bool RowSample::looksLikeRoundNumber(int column) const
{
    const Counting counting = countingOf(column).value_or(Counting{});
    return counting.rises > 2 * counting.restarts && counting.rises > 2;
}

QByteArrayList RowSample::runsIn(int column) const
{
    QByteArrayList runs;
    for (const CsvRow &row : m_rows) {
        const QByteArrayView cell = row.cell(column);
        if (!cell.isEmpty() && (runs.isEmpty() || runs.back() != cell))
            runs << cell.toByteArray();
    }
    return runs;
}

bool RowSample::looksLikeLabel(int column) const
{
    const QByteArrayList runs = runsIn(column);
    return !runs.isEmpty() && 2 * runs.size() <= std::ssize(m_rows)
           && QSet<QByteArray>(runs.begin(), runs.end()).size() == runs.size();
}

bool RowSample::holdsNumbers(int column) const
{
    const QByteArrayList runs = runsIn(column);
    return 2 * std::ranges::count_if(runs, isNumber) > runs.size();
}

bool RowSample::looksLikeGameId(int id, int counter) const
{
    const auto changesMidway = [&](const CsvRow &one, const CsvRow &next) {
        return movesIn(one) > 0 && movesIn(next) > 0 && one.cell(id) != next.cell(id)
               && next.number(counter) > one.number(counter);
    };
    return std::ranges::adjacent_find(m_rows, changesMidway) == m_rows.end();
}

/// Searches the rows above the first moves.
void RowSample::findHeader(const QStringList &wantedHeadings)
{
    constexpr std::size_t maxRowsAbove = 50;
    for (std::size_t index = 0; index < std::min(m_rows.size(), maxRowsAbove); ++index) {
        const CsvRow &row = m_rows[index];
        if (movesIn(row) >= 2 && !isTitle(row) && !row.cell(0).startsWith("# "))
            return;
        if (!(wantedHeadings.isEmpty() ? namesTheMoves(row) : hasAllHeadings(row, wantedHeadings)))
            continue;
        // A title such as "Player, Computer" can pass for a header in a dialect that is not the
        // file's.
        const std::span<const CsvRow> below = std::span(m_rows).subspan(index + 1);
        if (below.empty()
            || std::ranges::any_of(below, [](const CsvRow &next) { return next.size() >= 2; })) {
            m_headerLine = row.line;
            return;
        }
    }
}

/// How well this dialect suits the file; higher is better. Finding a header counts most, then
/// finding rows of moves, and then just splitting rows into cells. Finding no rows at all counts
/// too, so that a file with nothing but separators is reported as empty.
std::tuple<bool, bool, qsizetype, qsizetype> RowSample::fit() const
{
    const qsizetype played = playedRows();
    // These two split almost any text, so they have to find moves.
    const bool isLastResort = m_dialect.separator == ' ' || !m_dialect.honoursQuotes;
    const qsizetype split =
        std::ranges::count_if(m_rows, [](const CsvRow &row) { return row.size() >= 2; });
    return {m_headerLine && (played > 0 || !isLastResort), played > 0 || m_rows.empty(), played,
            isLastResort ? 0 : split};
}

int RowSample::width() const
{
    return m_rows.empty() ? 0 : std::ranges::max_element(m_rows, {}, &CsvRow::size)->size();
}

} // namespace jokenpo
