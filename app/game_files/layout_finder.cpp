#include "game_files/layout_finder.h"

#include "game_files/move_finder.h"
#include "text/player_name.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

FileLayout withChoices(FileLayout layout, const RowSample &sample, const ColumnChoices &choices)
{
    for (const Role role : allRoles) {
        const int column = choices.columnOf(role, sample.headings, sample.width());
        if (layout.roleOf(column))
            throw ReadingError{
                {FileLayout::tr("Two things cannot both be in %1.").arg(layout.describe(column))}};
        layout.columns[role] = column;
    }
    return layout;
}

/// Whether the user has given a player the moves that the headings give to the other.
bool choosesOtherSide(const FileLayout &layout, const RowSample &sample)
{
    const auto sideOf = [&](Role role) { return sample.meaningOf(layout.columns[role]).seat; };
    const std::optional<Seat> player = sideOf(Role::PlayerMove);
    const std::optional<Seat> opponent = sideOf(Role::OpponentMove);
    return (player || opponent) && player != Seat::One && opponent != Seat::Two;
}

FileLayout withNumbering(FileLayout layout, const RowSample &sample, const ColumnChoices &choices)
{
    const auto changesMost = [&](const std::vector<int> &columns) {
        return std::ranges::max(columns, {},
                                [&](int column) { return sample.runsIn(column).size(); });
    };
    int &game = layout.columns[Role::Game];
    int &round = layout.columns[Role::Round];
    const std::vector<int> rounds = columnsHeaded(Heading::Subject::Round, sample, layout);
    if (!choices.has(Role::Round) && !rounds.empty())
        round = changesMost(rounds);
    std::vector<int> games = columnsHeaded(Heading::Subject::Game, sample, layout);
    if (choices.has(Role::Game) || games.empty())
        return layout;
    // Round numbers split games whichever id is taken. Without them, the finest id has to.
    game = round != noColumn ? games.front() : changesMost(games);
    if (round != noColumn || choices.has(Role::Round) || layout.isExport())
        return layout;

    // Many logs call each round a game. That column then counts, or has a new id in every row.
    const int column = game;
    const QByteArrayList runs = sample.runsIn(column);
    const RowSample::Counting counting = sample.countingOf(column);
    const bool counts = counting.rises > counting.restarts;
    if (runs.size() < 2 || runs.size() < std::ssize(sample.rows)
        || (!counts && QSet<QByteArray>(runs.begin(), runs.end()).size() < runs.size()))
        return layout;
    std::erase(games, column);
    game = games.empty() ? noColumn : games.front();
    round = counts ? column : noColumn;
    if (game == noColumn || round == noColumn) {
        const QString text = counts
                                 ? FileLayout::tr("The number in %1 is taken as a round and not as "
                                                  "a game, because it goes up from row to row.")
                                 : FileLayout::tr("Each row is taken as a round and not as a game, "
                                                  "although %1 changes in every row.");
        layout.doubts.push_back({text.arg(layout.describe(column)),
                                 FileLayout::tr("Confirm that with %1, or use %2.")
                                     .arg(layout.option({{Role::Game, game}, {Role::Round, round}}),
                                          layout.option({{Role::Game, column}})),
                                 {column}});
    }
    return layout;
}

/// For a file with no header: the first column left of the moves that counts rounds, or noColumn.
int countingColumn(const FileLayout &layout, const RowSample &sample)
{
    const int end = std::min(layout.columns[Role::PlayerMove], layout.columns[Role::OpponentMove]);
    for (int column = 0; column < end; ++column) {
        if (!layout.roleOf(column) && sample.countingOf(column).isOfRounds())
            return column;
    }
    return noColumn;
}

/// The names are in columns, or else in the headings over the moves.
FileLayout withNames(FileLayout layout, const RowSample &sample, const ColumnChoices &choices)
{
    PerSeat<QString> headings;
    for (const Seat seat : bothSeats) {
        if (!choices.has(nameRoles[seat]))
            layout.columns[nameRoles[seat]] = nameColumnOf(seat, sample, layout);
        headings[seat] = layout.headings.value(layout.columns[moveRoles[seat]]);
    }

    // Beside "Computer", a heading such as "Ana" is a name. Beside "col2" it may be anything.
    const auto isExplained = [&](Seat seat) {
        return looksLikeName(headings[seat])
               || sample.meaningOf(layout.columns[moveRoles[seat]]).seat;
    };
    if (!std::ranges::all_of(bothSeats, isExplained))
        return layout;
    QStringList taken;
    for (const Seat seat : bothSeats) {
        if (!looksLikeName(headings[seat]) || layout.columns[nameRoles[seat]] != noColumn)
            continue;
        layout.headingsMayBeNames = true;
        if (!choices.has(Role::PlayerName) && !choices.has(Role::OpponentName)) {
            layout.namesFromHeadings[seat] = headings[seat];
            taken << tidyName(headings[seat]);
        }
    }
    if (!taken.isEmpty() && !choices.hasBothMoves()) {
        layout.doubts.push_back(
            {FileLayout::tr("Names are taken from the headings: %1.").arg(taken.join(", "_L1)),
             FileLayout::tr("If they are not names, use %1.")
                 .arg(layout.option({{Role::PlayerName, noColumn}}))});
    }
    return layout;
}

} // namespace

FileLayout findLayout(const FileTable &table, const ReadingOptions &options)
{
    const ColumnChoices &choices = options.columns;
    RowSample sample = RowSample::of(table.csv, table.firstLine, options.words, choices.headings());
    FileLayout layout{sample.dialect, sample.words, sample.firstLine, sample.headings};
    layout.hasMisalignedHeader = sample.hasMisalignedHeader;
    for (const QString &heading : std::as_const(sample.headings))
        layout.keys << snakeCase(heading.left(maxNameLength));
    try {
        if (sample.rows.empty() && sample.headings.isEmpty())
            throw ReadingError{{FileLayout::tr("The file is empty.")}};
        layout = withChoices(layout, sample, choices);
        // The names and an export's other columns follow their players to the other side.
        if (choosesOtherSide(layout, sample) && !choices.isNone(Role::OpponentMove)) {
            layout.swapKeys();
            for (Heading &heading : sample.meanings)
                heading.seat =
                    heading.seat ? std::optional(opponentOf(*heading.seat)) : std::nullopt;
        }
        layout = withNumbering(layout, sample, choices);
        layout = withMoves(layout, sample, choices);
        if (!layout.hasRowPerPlayer)
            layout = withNames(layout, sample, choices);
        if (layout.headings.isEmpty() && !choices.has(Role::Round))
            layout.columns[Role::Round] = countingColumn(layout, sample);
    } catch (const ReadingError &problem) {
        layout.problem = problem;
    }
    if (options.swapsSides)
        layout.swapSides();
    return layout;
}

} // namespace jokenpo
