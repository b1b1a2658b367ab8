#include "game_files/move_finder.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// A column that is headed just "player" may also hold moves, results or a score.
bool holdsNames(int column, const RowSample &sample, const FileLayout &layout)
{
    const auto isResult = [](const QByteArray &cell) {
        return Heading::of(CsvRow::textOf(cell)).subject == Heading::Subject::Aside;
    };
    const QByteArrayList runs = sample.runsIn(column);
    if (std::ranges::count(sample.columnsOfMoves(), column) > 0
        || 2 * std::ranges::count_if(runs, isResult) > runs.size())
        return false;
    // Scores come in pairs, so numbers for one side alone are ids if each lasts for some rows.
    const auto holdsNumbers = [&](int side) { return sample.holdsNumbers(side); };
    const std::vector<int> sides = columnsHeaded(Heading::Subject::Side, sample, layout);
    return !holdsNumbers(column)
           || (std::ranges::count_if(sides, holdsNumbers) == 1
               && 2 * runs.size() <= std::ssize(sample.rows)
               && QSet<QByteArray>(runs.begin(), runs.end()).size() == runs.size());
}

void refuseColumnPerRound(const RowSample &sample, const FileLayout &layout)
{
    const std::vector<int> columns = sample.columnsOfMoves(sparseMoves);
    if (columns.size() < 2)
        return;
    const auto stemOf = [&](int column) { return stemOfNumbered(layout.headings.value(column)); };
    const std::optional<QString> stem = stemOf(columns.front());
    // "Move 1" and "Move 2" alone are the usual headings for two players.
    if (!stem || std::ranges::count(columns, stem, stemOf) != std::ssize(columns)
        || (columns.size() == 2 && *stem != "r"_L1
            && Heading::of(*stem).subject != Heading::Subject::Round))
        return;
    throw ReadingError{
        {FileLayout::tr("The file has a column for each round, from %1 on, and no opponent. A "
                        "game needs both players' moves in every round.")
             .arg(layout.describe(columns.front()))},
        FileLayout::tr("If two of the columns are the two players, say so, as in %1.")
            .arg(
                layout.option({{Role::PlayerMove, columns[0]}, {Role::OpponentMove, columns[1]}}))};
}

/// Whether there is a sign that rows with different names belong to the same round.
bool pairsRows(const RowSample &sample, const PerRole<int> &columns)
{
    const int game = columns[Role::Game];
    const int round = columns[Role::Round];
    QHash<QString, QSet<QString>> namesByRound;
    for (const CsvRow &row : sample.rows)
        namesByRound[row.text(game) + u'\n' + row.text(round)]
            << row.text(columns[Role::PlayerName]);
    const bool isNumbered = game != noColumn || round != noColumn;
    return std::ranges::any_of(namesByRound, [isNumbered](const QSet<QString> &names) {
        return names.size() == 2 || (isNumbered && names.size() > 2);
    });
}

/// Empty unless the file has one column of moves, and one that says whose each move is. `moves` are
/// the unused columns that hold moves.
std::optional<FileLayout> withRowPerPlayer(FileLayout layout, const RowSample &sample,
                                           const ColumnChoices &choices, std::vector<int> moves)
{
    using enum Heading::Subject;
    const bool isAsked = choices.isNone(Role::OpponentMove);
    const bool hasOpponentsMoves =
        choices.has(Role::OpponentMove) || (choices.has(Role::PlayerMove) && !moves.empty())
        || std::ranges::count(sample.meanings, Heading{Moves, Seat::Two}) > 0;
    if (choices.has(Role::PlayerMove))
        moves = {layout.columns[Role::PlayerMove]};
    else if (moves.empty())
        moves = columnsHeaded(Moves, sample, layout);
    if ((hasOpponentsMoves && !isAsked) || moves.size() != 1)
        return std::nullopt;

    layout.hasRowPerPlayer = true;
    layout.columns[Role::PlayerMove] = moves.front();
    int &names = layout.columns[Role::PlayerName];
    if (!choices.has(Role::PlayerName))
        names = nameColumnOf(Seat::One, sample, layout);
    if (const std::vector<int> flags = columnsHeaded(BotFlag, sample, layout); !flags.empty())
        layout.botFlag = flags.front();
    if (names == noColumn || (!isAsked && !pairsRows(sample, layout.columns)))
        return std::nullopt;
    return layout;
}

/// The headings give the players their columns. Whoever has none gets the next of `moves`, which
/// are the unused columns that hold moves.
FileLayout withRowPerRound(FileLayout layout, const RowSample &sample, const ColumnChoices &choices,
                           std::vector<int> moves)
{
    std::vector<Seat> open;
    std::ranges::copy_if(bothSeats, std::back_inserter(open),
                         [&](Seat seat) { return !choices.has(moveRoles[seat]); });
    const auto assignByHeading = [&](int column) {
        const Heading heading = sample.meaningOf(column);
        if (heading.seat && heading.mayHoldMovesOf(*heading.seat)
            && std::erase(open, *heading.seat) > 0) {
            layout.columns[moveRoles[*heading.seat]] = column;
            std::erase(moves, column);
        }
    };
    // Headings such as "AI" and "Bot" both claim one side, and so decide nothing.
    if (moves.size() != 2 || sample.meaningOf(moves[0]).seat != sample.meaningOf(moves[1]).seat)
        std::ranges::for_each(std::vector(moves), assignByHeading);
    // Where there are too few columns of moves, the headed ones hold words that are not known yet.
    for (const Heading::Subject subject : {Heading::Subject::Moves, Heading::Subject::Side}) {
        for (const int column : columnsHeaded(subject, sample, layout)) {
            if (moves.size() < open.size())
                assignByHeading(column);
        }
    }
    if (open.empty() || moves.size() < open.size())
        return layout;

    for (std::size_t index = 0; index < open.size(); ++index)
        layout.columns[moveRoles[open[index]]] = moves[index];
    const int player = layout.columns[Role::PlayerMove];
    const int opponent = layout.columns[Role::OpponentMove];
    const QString option =
        layout.option({{Role::PlayerMove, player}, {Role::OpponentMove, opponent}});
    if (moves.size() > open.size()) {
        throw ReadingError{
            {FileLayout::tr(
                 "Line %L1: more than two columns hold moves. Say which two were played.")
                 .arg(layout.firstLine)
             + layout.shapesIfProse()},
            FileLayout::tr("For example: %1.").arg(option)};
    }
    if (open.size() == 2) {
        layout.doubts.push_back(
            {FileLayout::tr(
                 "The file does not say who is who, so the player is %1 and the opponent is %2.")
                 .arg(layout.describe(player), layout.describe(opponent)),
             FileLayout::tr("Confirm that with %1, or exchange them with --swap.").arg(option),
             {player, opponent}});
    }
    return layout;
}

ReadingError noMovesFound(const RowSample &sample, const FileLayout &layout)
{
    QString message = FileLayout::tr("No two columns of moves were found.") + u' '
                      + FileLayout::shapesThatAreRead();
    if (std::ranges::any_of(sample.rows, &CsvRow::isCut))
        message += u' ' + CsvReader::columnLimitMessage();
    if (const std::vector<int> moves = sample.columnsOfMoves(); moves.size() == 1) {
        return {{message},
                FileLayout::tr("If each player has a row, add the column that says whose it is: "
                               "%1,player_name=NUMBER.")
                    .arg(layout.option(
                        {{Role::PlayerMove, moves.front()}, {Role::OpponentMove, noColumn}}))};
    }
    return {{message},
            FileLayout::tr("Say where the moves are, as in --columns player=2,opponent=3, and what "
                           "any codes stand for, as in --moves 1=rock,2=paper,3=scissors.")};
}

} // namespace

std::vector<int> columnsHeaded(Heading::Subject subject, const RowSample &sample,
                               const FileLayout &layout)
{
    std::vector<int> found;
    for (int column = 0; column < std::ssize(sample.meanings); ++column) {
        if (sample.meanings[column].subject == subject && !layout.roleOf(column))
            found.push_back(column);
    }
    return found;
}

int nameColumnOf(Seat seat, const RowSample &sample, const FileLayout &layout)
{
    using enum Heading::Subject;
    int numbered = noColumn; // With a row for each player, the players may be just 1 and 2.
    for (const Heading::Subject subject : {Name, Side, Id}) {
        for (const int column : columnsHeaded(subject, sample, layout)) {
            if (sample.meaningOf(column).seat != seat)
                continue;
            if (subject != Side || holdsNames(column, sample, layout))
                return column;
            if (layout.hasRowPerPlayer && numbered == noColumn)
                numbered = column;
        }
    }
    return numbered;
}

FileLayout withMoves(const FileLayout &layout, const RowSample &sample,
                     const ColumnChoices &choices)
{
    if (!choices.hasBothMoves())
        refuseColumnPerRound(sample, layout);
    std::vector<int> moves = sample.columnsOfMoves();
    // Where numbers are the codes for moves, a score can pass for one.
    std::erase_if(moves, [&](int column) {
        return layout.roleOf(column)
               || (sample.meaningOf(column).subject == Heading::Subject::Aside
                   && sample.holdsNumbers(column));
    });
    const std::optional<FileLayout> paired = withRowPerPlayer(layout, sample, choices, moves);
    FileLayout found = paired ? *paired : withRowPerRound(layout, sample, choices, moves);
    if (found.columns[Role::PlayerMove] == noColumn
        || (found.columns[Role::OpponentMove] == noColumn && !paired))
        throw noMovesFound(sample, layout);
    return found;
}

} // namespace jokenpo
