#include "game_files/row_parser.h"

#include "game_files/headings.h"
#include "game_files/layout_finder.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

RowParser::RowParser(const FileTable &start, const ReadingOptions &options, qint64 maxGames)
    : m_layout(findLayout(start, options))
    , m_options(options)
    , m_moveColumns{m_layout.columns[Role::PlayerMove], m_layout.columns[Role::OpponentMove]}
    , m_nextLine(start.firstLine)
    , m_collector(m_layout, options.variant, maxGames)
    , m_pairer(m_layout)
    , m_unused(m_layout)
    , m_isLabelled(start.firstLine == 0)
{
    if (m_layout.problem)
        throw ReadingError(*m_layout.problem);
    for (const int line : start.passedOver)
        m_passedOver.add(line);
}

void RowParser::parse(QByteArrayView text, const Progress &progress)
{
    CsvReader reader(text, m_layout.dialect, m_nextLine);
    int rows = 0;
    for (CsvRow row; reader.next(row);) {
        if (++rows % 1024 == 0)
            progress.report(reader.position(), text.size());
        m_isCut = m_isCut || row.isCut;
        if (row.line >= m_layout.firstLine && !isComment(row))
            take(row);
    }
    m_nextLine = reader.line();
}

GameFile RowParser::finish(const Progress &progress)
{
    if (!m_unknown.isEmpty()) {
        m_unknown.take(m_strayWords);
        ReadingError error = m_unknown.error();
        error.message =
            (error.message + u' ' + wideRowWarning()).trimmed() + m_layout.shapesIfProse();
        throw ReadingError(error);
    }
    if (!m_options.columns.isNone(Role::OpponentMove))
        m_pairer.requireOpponents();
    requireNoOddId();
    for (const int line : m_pairer.unpairedLines())
        m_unplayed.add(line);
    GameFile file{.games = m_collector.finish(progress)};
    if (file.games.empty() && !m_strayWords.isEmpty())
        throw m_strayWords.error();
    if (m_layout.isExport())
        file.exportHeadings = m_layout.keys;
    const bool isEmptyExport = m_layout.isExport() && m_unplayed.count == 0;
    if (!isEmptyExport)
        file.requireGames();
    file.warnings = warnings();
    file.doubts = doubts();
    for (const QString &heading : std::as_const(m_layout.headings)) {
        if (heading.contains(QChar::ReplacementCharacter) && Heading::of(heading) == Heading{})
            file.undecodedLabel = heading;
    }
    for (const LoggedGame &game : file.games) {
        if (game.id.contains(QChar::ReplacementCharacter))
            file.undecodedLabel = game.id;
    }

    if (m_times.runBackwards()) {
        std::ranges::reverse(file.games);
        for (LoggedGame &game : file.games)
            std::ranges::reverse(game.rounds);
        file.warnings << tr("The times in %1 run backwards, so the rows were read from the last to "
                            "the first.")
                             .arg(m_layout.describe(m_times.column()));
    }
    return file;
}

void RowParser::Skipped::add(int line)
{
    firstLine = count == 0 ? line : std::min(firstLine, line);
    ++count;
}

/// A row that starts with "# " is a comment, unless it is a round whose name or id starts so.
bool RowParser::isComment(const CsvRow &row)
{
    if (!row.cell(0).startsWith("# "))
        return false;
    const bool isPlayed = std::ranges::all_of(m_moveColumns.values, [&](int column) {
        return column == noColumn || m_layout.words.read(row.cell(column)).move;
    });
    const bool startsWithName =
        m_layout.roleOf(0).value_or(Role::Round) != Role::Round && !m_layout.headings.isEmpty();
    if (isPlayed && !startsWithName)
        m_passedOver.add(row.line);
    return !isPlayed || !startsWithName;
}

void RowParser::requireNoOddId() const
{
    const int line = m_collector.oddIdLine();
    if (line == 0 || m_options.columns.has(Role::Game) || m_layout.isExport())
        return;
    const int column = m_layout.columns[Role::Game];
    throw ReadingError{
        {tr("Line %L1: %2 has an id unlike its neighbour's, though the rounds count on. Correct "
            "it, or say whether that column tells games apart.")
             .arg(line)
             .arg(m_layout.describe(column))},
        m_layout.gameAdvice(Role::Game, column, noColumn)};
}

void RowParser::take(const CsvRow &row)
{
    const PerSeat<MoveCell> cells{m_layout.words.read(row.cell(m_moveColumns[Seat::One])),
                                  m_layout.words.read(row.cell(m_moveColumns[Seat::Two]))};
    m_unused.addRow(row, cells);
    const auto &[one, two] = cells.values;
    if (one.move && (two.move || m_layout.hasRowPerPlayer))
        m_unknown.take(m_strayWords);
    // Where spaces separate the cells, the last column may well hold several words.
    const bool isWide = row.size() > m_layout.headings.size() && !m_layout.headings.isEmpty()
                        && m_layout.dialect.separator != ' ';
    if (isWide && m_firstWideLine == 0 && (one.move || two.move))
        m_firstWideLine = row.line;
    if (one.move && two.move) {
        takeRound(row, {*one.move, *two.move});
        return;
    }

    const QByteArrayView round = row.cell(m_layout.columns[Role::Round]);
    const bool isNumbered =
        !round.isEmpty() && std::isdigit(static_cast<uchar>(round.front())) != 0;
    const bool hasWords = one.isUnknown || two.isUnknown;
    const bool isNamed = m_layout.hasRowPerPlayer && !hasWords
                         && !row.cell(m_layout.columns[Role::PlayerName]).isEmpty();
    if (one.move || two.move || isNumbered || isNamed) {
        noteUnknown(m_unknown, row, cells);
        if (m_layout.hasRowPerPlayer)
            takeHalf(row, one.move);
        else
            m_unplayed.add(row.line);
    } else if (!row.cell(0).startsWith('#')) {
        if (hasWords)
            takeText(row, cells);
        else
            takeBlank(row);
    }
}

void RowParser::takeRound(const CsvRow &row, const PerSeat<Move> &moves)
{
    const PerRole<int> &columns = m_layout.columns;
    const bool goesOn = m_collector.add(
        {row.line,
         moves,
         row.cell(columns[Role::Game]),
         row.number(columns[Role::Round]),
         {row.cell(columns[Role::PlayerName]), row.cell(columns[Role::OpponentName])}},
        row);
    if (columns[Role::Round] == noColumn && !m_options.columns.has(Role::Round))
        m_times.add(row, goesOn);
    for (const int line : m_linesSinceRound)
        m_passedOver.add(line);
    m_linesSinceRound.clear();
    m_hasRounds = true;
    m_unused.addRound(row, goesOn);
}

void RowParser::takeHalf(const CsvRow &row, std::optional<Move> move)
{
    const std::optional<RowPairer::Pair> pair = m_pairer.add(row, move);
    if (pair && pair->isPlayed) {
        const bool goesOn = m_collector.add(pair->round, row);
        if (!pair->round.number && !m_options.columns.has(Role::Round))
            m_times.add(row, goesOn);
    } else if (pair) {
        m_unplayed.add(pair->round.line);
        m_unplayed.add(row.line);
    }
}

/// Handles a row with no round number whose move cells are empty.
void RowParser::takeBlank(const CsvRow &row)
{
    const auto [left, right] = std::ranges::minmax(m_moveColumns.values);
    if (row.size() > (m_layout.hasRowPerPlayer ? right : left)) {
        if (!row.cell(m_moveColumns[Seat::One]).contains("---"))
            m_unplayed.add(row.line);
        return;
    }
    // JanKenPonManager's log has no header, and a line of two names before each match.
    const bool isManagersLog = m_layout.headings.isEmpty() && left == 3 && right == 4;
    if (isManagersLog && row.size() == 2 && !m_options.columns.isNone(Role::PlayerName)) {
        const bool isSwapped = m_moveColumns[Seat::One] == right;
        m_collector.startAfresh({row.text(isSwapped ? 1 : 0), row.text(isSwapped ? 0 : 1)});
    } else if (row.size() > 1 && !m_layout.headings.isEmpty() && !row.cell(0).startsWith('-')) {
        m_unplayed.add(row.line); // It may be a round that was cut short.
    } else if (m_hasRounds && m_layout.columns[Role::Round] == noColumn) {
        m_linesSinceRound.push_back(row.line); // It may say that a game is over.
    }
}

/// Handles a row with no round number whose move cells hold other words.
void RowParser::takeText(const CsvRow &row, const PerSeat<MoveCell> &cells)
{
    if (repeatsHeader(row) || (row.size() == 1 && !m_isLabelled)) {
        m_collector.startAfresh(m_layout.namesFromHeadings);
    } else if (reversesHeader(row)) {
        throw Error{
            tr("Line %L1 repeats the header with the players exchanged. Split the file there.")
                .arg(row.line)};
    } else if (m_options.skipsUnknownWords) {
        // The row may have named other players, and their rounds must not go to the header's.
        if (m_layout.namesFromHeadings != PerSeat<QString>{})
            m_collector.startAfresh({});
        m_unplayed.add(row.line);
    } else {
        // Totals and notes may follow the rounds, but not come between them.
        m_stray.add(row.line);
        noteUnknown(m_strayWords, row, cells);
    }
}

void RowParser::noteUnknown(UnknownWords &words, const CsvRow &row,
                            const PerSeat<MoveCell> &cells) const
{
    for (const Seat seat : bothSeats) {
        if (cells[seat].isUnknown && !m_options.skipsUnknownWords)
            words.add(row.cell(m_moveColumns[seat]), row.line);
    }
}

bool RowParser::repeatsHeader(const CsvRow &row) const
{
    return std::ranges::all_of(m_moveColumns.values, [&](int column) {
        const QString heading = m_layout.headings.value(column);
        return row.text(column).compare(heading, Qt::CaseInsensitive) == 0;
    });
}

bool RowParser::reversesHeader(const CsvRow &row) const
{
    return std::ranges::all_of(bothSeats, [&](Seat seat) {
        const QString heading = m_layout.headings.value(m_moveColumns[opponentOf(seat)]);
        return !heading.isEmpty()
               && row.text(m_moveColumns[seat]).compare(heading, Qt::CaseInsensitive) == 0;
    });
}

QString RowParser::wideRowWarning() const
{
    if (m_firstWideLine == 0)
        return {};
    return tr("Line %L1 has more cells than the header. If a name holds the separator, put that "
              "name in quotes.")
        .arg(m_firstWideLine);
}

QStringList RowParser::warnings() const
{
    QStringList found;
    if (m_layout.hasMisalignedHeader)
        found << tr("The header does not line up with the rows, so it is not used. If a name holds "
                    "the separator, put that name in quotes.");
    if (m_firstWideLine > 0)
        found << wideRowWarning();
    if (m_collector.hasReordered())
        found << tr("The rows were put in the order of their round numbers.");
    if (m_unplayed.count > 0)
        found << tr("Skipped %Ln row(s) with a move missing, from line %L1.", nullptr,
                    m_unplayed.count)
                     .arg(m_unplayed.firstLine);
    if (m_passedOver.count > 0)
        found << tr("Passed over %Ln line(s) between the rounds, from line %L1. No game is taken "
                    "to end there.",
                    nullptr, m_passedOver.count)
                     .arg(m_passedOver.firstLine);
    if (m_stray.count > 0)
        found << tr("Ignored %Ln row(s) after the last round, from line %L1.", nullptr,
                    m_stray.count)
                     .arg(m_stray.firstLine);
    if (m_isCut)
        found << CsvReader::columnLimitMessage();
    if (!m_layout.isExport() && m_layout.keys.contains("length"_L1)
        && m_layout.keys.contains("scoring"_L1))
        found << tr("The file has no 'match_id' column, so its dates and settings are not read.");
    return found;
}

std::vector<Doubt> RowParser::doubts() const
{
    const ColumnChoices &chosen = m_options.columns;
    std::vector<Doubt> found = m_layout.doubts;
    std::ranges::move(m_pairer.doubts(chosen.has(Role::PlayerMove) || m_options.swapsSides),
                      std::back_inserter(found));
    std::ranges::move(m_unused.doubts(chosen), std::back_inserter(found));

    std::vector<std::pair<Role, int>> grouping;
    std::vector<std::pair<Role, int>> noGrouping;
    QList<int> columns;
    for (const Role role : {Role::Game, Role::PlayerName, Role::OpponentName}) {
        if (const int column = m_layout.columns[role]; column != noColumn && !chosen.has(role)) {
            grouping.emplace_back(role, column);
            noGrouping.emplace_back(role, noColumn);
            columns << column;
        }
    }
    if (const int line = m_collector.regroupedLine(); line > 0 && !grouping.empty()) {
        found.push_back(
            {tr("Line %L1 goes back to an earlier game, so the rows were regrouped.").arg(line),
             tr("Confirm that with %1, or use %2.")
                 .arg(m_layout.option(grouping), m_layout.option(noGrouping)),
             columns});
    }
    return found;
}

} // namespace jokenpo
