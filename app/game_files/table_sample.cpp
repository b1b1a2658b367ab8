#include "game_files/table_sample.h"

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

} // namespace

TableSample TableSample::of(QByteArrayView text, const MoveWords &words)
{
    std::vector<TableSample> samples;
    samples.reserve(dialects.size());
    for (const CsvDialect &dialect : dialects)
        samples.push_back({text, dialect, words});
    return *std::ranges::max_element(samples, {}, &TableSample::fit);
}

TableSample::TableSample(QByteArrayView text, CsvDialect dialect, MoveWords words)
    : m_dialect(dialect)
    , m_words(std::move(words))
{
    CsvReader reader(text.first(std::min(text.size(), sampleBytes)), dialect);
    for (CsvRow row; std::ssize(m_rows) < sampleRows && reader.next(row);)
        m_rows.push_back(row);
    // P and S are ambiguous between languages. Read R, P and S as the English initials only if some
    // cell is an R.
    if (std::ranges::any_of(
            m_rows, [](const CsvRow &row) { return std::ranges::any_of(row.cells, isTheLetterR); }))
        m_words.allowInitials();
}

void TableSample::dropRowsBefore(int line)
{
    std::erase_if(m_rows, [&](const CsvRow &row) { return row.line < line; });
}

qsizetype TableSample::movesIn(const CsvRow &row) const
{
    return std::ranges::count_if(row.cells, [this](QByteArrayView cell) { return isMove(cell); });
}

bool TableSample::isTitle(const CsvRow &row) const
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

std::vector<int> TableSample::columnsOfMoves() const
{
    const auto played =
        std::ranges::count_if(m_rows, [this](const CsvRow &row) { return movesIn(row) > 0; });
    std::vector<int> columns;
    for (int column = 0, end = width(); column < end; ++column) {
        const auto count = std::ranges::count_if(
            m_rows, [&](const CsvRow &row) { return isMove(row.cell(column)); });
        if (count > 0 && 2 * count >= played && !looksLikeRoundNumber(column))
            columns.push_back(column);
    }
    return columns;
}

std::vector<int> TableSample::columnsOfCodes() const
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

QSet<QString> TableSample::wordsIn(int column) const
{
    QSet<QString> words;
    for (const CsvRow &row : std::span(m_rows).subspan(m_rows.size() / 4))
        words << row.text(column);
    words.remove({});
    return words;
}

bool TableSample::looksLikeRoundNumber(int column) const
{
    std::vector<qint64> numbers;
    for (const CsvRow &row : m_rows) {
        if (const std::optional<qint64> number = row.number(column); number && row.size() > 2)
            numbers.push_back(*number);
    }
    int rises = 0;
    int restarts = 0;
    for (std::size_t index = 1; index < numbers.size(); ++index) {
        if (numbers[index] == numbers[index - 1] + 1)
            ++rises;
        else if (numbers[index] == numbers.front())
            ++restarts;
        else
            return false;
    }
    return rises > 2 * restarts && rises > 2;
}

bool TableSample::looksLikeGameId(int column, int counter) const
{
    const auto changesMidway = [&](const CsvRow &one, const CsvRow &next) {
        return movesIn(one) > 0 && movesIn(next) > 0 && one.cell(column) != next.cell(column)
               && next.number(counter) > one.number(counter);
    };
    return std::ranges::adjacent_find(m_rows, changesMidway) == m_rows.end();
}

/// Scores how well this dialect suits the file; higher is better. A dialect that finds rows of
/// moves beats one that only splits rows into cells. So does one that finds no rows at all, so that
/// a file with nothing but separators is reported as empty.
qsizetype TableSample::fit() const
{
    const auto played = std::ranges::count_if(
        m_rows, [this](const CsvRow &row) { return movesIn(row) >= 2 && !isTitle(row); });
    if (played > 0 || m_rows.empty())
        return sampleRows + played;
    if (m_dialect.separator == ' ' || !m_dialect.honoursQuotes)
        return 0;
    return std::ranges::count_if(m_rows, [](const CsvRow &row) { return row.size() >= 2; });
}

int TableSample::width() const
{
    return m_rows.empty() ? 0 : std::ranges::max_element(m_rows, {}, &CsvRow::size)->size();
}

} // namespace jokenpo
