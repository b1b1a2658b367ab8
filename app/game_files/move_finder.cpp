#include "game_files/move_finder.h"

#include "game_files/name_finder.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

void MoveFinder::assignMoves()
{
    std::vector<int> candidates = m_draft.sample.columnsOfMoves();
    std::erase_if(candidates,
                  [this](int column) { return m_layout.roleOf(column) || holdsScores(column); });
    const bool areChosen =
        m_draft.choices.has(Role::PlayerMove) && m_draft.choices.has(Role::OpponentMove);
    if (!areChosen)
        refuseColumnPerRound();
    if (!assignRowPerPlayer(candidates)) {
        assignHeadedMoves(candidates);
        assignMovesInOrder(candidates);
    }
    if (m_layout.columns[Role::PlayerMove] == noColumn
        || (m_layout.columns[Role::OpponentMove] == noColumn && !m_layout.hasRowPerPlayer))
        throw noMovesFound();
    if (!areChosen)
        doubtOtherMoves();
}

void MoveFinder::refuseColumnPerRound() const
{
    const std::vector<int> columns = m_draft.sample.columnsOfMoves(sparseMoves);
    if (columns.size() < 2)
        return;
    const std::optional<QString> stem = stemOfNumbered(m_layout.headings.value(columns.front()));
    const auto sharesStem = [&](int column) {
        return stemOfNumbered(m_layout.headings.value(column)) == stem;
    };
    // "Move 1" and "Move 2" alone are the usual headings for two players.
    if (!stem || !std::ranges::all_of(columns, sharesStem)
        || (columns.size() == 2 && *stem != "r"_L1
            && Heading::of(*stem).subject != Heading::Subject::Round))
        return;
    throw ReadingError{{tr("The file has a column for each round, from %1 on, and no opponent. A "
                           "game needs both players' moves in every round.")
                            .arg(m_layout.describe(columns.front()))},
                       tr("If two of the columns are the two players, say so, as in %1.")
                           .arg(m_layout.option({{Role::PlayerMove, columns[0]},
                                                 {Role::OpponentMove, columns[1]}}))};
}

/// Returns whether the file has one column of moves, and a row for each player in each round.
bool MoveFinder::assignRowPerPlayer(const std::vector<int> &candidates)
{
    const bool isAsked = m_draft.choices.isNone(Role::OpponentMove);
    const bool namesOpponentsMoves =
        std::ranges::count(m_draft.headings, Heading{Heading::Subject::Moves, Seat::Two}) > 0;
    if (!isAsked && (m_draft.choices.has(Role::OpponentMove) || namesOpponentsMoves))
        return false;

    std::vector<int> moves = candidates;
    if (!m_draft.isOpen(Role::PlayerMove) && (isAsked || moves.empty()))
        moves = {m_layout.columns[Role::PlayerMove]};
    else if (!m_draft.isOpen(Role::PlayerMove))
        return false;
    else if (moves.empty())
        moves = m_draft.freeColumns(Heading::Subject::Moves);
    if (moves.size() != 1)
        return false;

    const int chosenMoves = std::exchange(m_layout.columns[Role::PlayerMove], moves.front());
    int names = m_draft.isOpen(Role::PlayerName) ? NameFinder(m_draft).nameColumnOf(Seat::One)
                                                 : m_layout.columns[Role::PlayerName];
    for (const int column : m_draft.freeColumns(Heading::Subject::Side)) {
        if (names == noColumn && m_draft.isOpen(Role::PlayerName)
            && m_draft.headingOf(column).seat == Seat::One)
            names = column; // Players who are numbered 1 and 2.
    }
    if (names == noColumn || (!isAsked && !pairsRows(names))) {
        m_layout.columns[Role::PlayerMove] = isAsked ? moves.front() : chosenMoves;
        return false;
    }
    m_layout.hasRowPerPlayer = true;
    m_layout.columns[Role::PlayerName] = names;
    if (const std::vector<int> flags = m_draft.freeColumns(Heading::Subject::BotFlag);
        !flags.empty())
        m_layout.botFlag = flags.front();
    return true;
}

/// Whether there is a sign that rows with different names belong to the same round.
bool MoveFinder::pairsRows(int nameColumn) const
{
    const int game = m_layout.columns[Role::Game];
    const int round = m_layout.columns[Role::Round];
    QHash<QString, QSet<QString>> namesByRound;
    for (const CsvRow &row : m_draft.sample.rows())
        namesByRound[row.text(game) + u'\n' + row.text(round)] << row.text(nameColumn);
    const bool isNumbered = game != noColumn || round != noColumn;
    return std::ranges::any_of(namesByRound, [isNumbered](const QSet<QString> &names) {
        return names.size() == 2 || (isNumbered && names.size() > 2);
    });
}

/// Takes what it assigns out of `candidates`.
void MoveFinder::assignHeadedMoves(std::vector<int> &candidates)
{
    // Headings such as "AI" and "Bot" both claim one side, and so decide nothing.
    if (candidates.size() == 2
        && m_draft.headingOf(candidates[0]).seat == m_draft.headingOf(candidates[1]).seat)
        return;
    for (const Seat seat : bothSeats) {
        const auto headed = std::ranges::find_if(
            candidates, [&](int column) { return m_draft.headingOf(column).mayHoldMovesOf(seat); });
        if (m_draft.isOpen(moveRoles[seat]) && headed != candidates.end()) {
            m_layout.columns[moveRoles[seat]] = *headed;
            candidates.erase(headed);
        }
    }
    // A column that repeats another in other words adds nothing.
    const std::vector<int> all = m_draft.sample.columnsOfMoves();
    if (all.size() > 2) {
        std::erase_if(candidates, [&](int column) {
            return std::ranges::any_of(all, [&](int other) {
                return (other < column || m_layout.roleOf(other))
                       && m_draft.sample.respells(column, other);
            });
        });
    }

    // Where there are too few columns of moves, the headed ones hold words that are not known yet.
    const auto openSeats = [this] {
        return std::ranges::count_if(moveRoles.values,
                                     [this](Role role) { return m_draft.isOpen(role); });
    };
    for (const Heading::Subject subject : {Heading::Subject::Moves, Heading::Subject::Side}) {
        for (const int column : m_draft.freeColumns(subject)) {
            const std::optional<Seat> seat = m_draft.headingOf(column).seat;
            if (seat && m_draft.isOpen(moveRoles[*seat]) && std::ssize(candidates) < openSeats())
                m_layout.columns[moveRoles[*seat]] = column;
        }
    }
    if (std::ssize(candidates) < openSeats()) {
        candidates = m_draft.sample.columnsOfCodes();
        std::erase_if(candidates,
                      [this](int column) { return m_layout.roleOf(column).has_value(); });
    }
}

/// Gives the seats that are left their columns from left to right.
void MoveFinder::assignMovesInOrder(const std::vector<int> &candidates)
{
    std::vector<Seat> open;
    std::ranges::copy_if(bothSeats, std::back_inserter(open),
                         [this](Seat seat) { return m_draft.isOpen(moveRoles[seat]); });
    if (open.empty() || candidates.size() < open.size())
        return;
    for (std::size_t index = 0; index < open.size(); ++index)
        m_layout.columns[moveRoles[open[index]]] = candidates[index];
    const int player = m_layout.columns[Role::PlayerMove];
    const int opponent = m_layout.columns[Role::OpponentMove];
    const QString option =
        m_layout.option({{Role::PlayerMove, player}, {Role::OpponentMove, opponent}});
    if (candidates.size() > open.size()) {
        for (const Seat seat : open)
            m_layout.columns[moveRoles[seat]] = noColumn;
        throw ReadingError{
            {tr("Line %L1: more than two columns hold moves. Say which two were played.")
                 .arg(m_layout.firstLine)
             + m_layout.shapesIfProse()},
            tr("For example: %1.").arg(option)};
    }
    if (open.size() == 2) {
        m_layout.doubts.push_back(
            {tr("The file does not say who is who, so the player is %1 and the opponent is %2.")
                 .arg(m_layout.describe(player), m_layout.describe(opponent)),
             tr("Confirm that with %1, or exchange them with --swap.").arg(option),
             {player, opponent}});
    }
}

void MoveFinder::doubtOtherMoves()
{
    const int player = m_layout.columns[Role::PlayerMove];
    const int opponent = m_layout.columns[Role::OpponentMove];
    Doubt doubt;
    QStringList names;
    for (const int column : m_draft.sample.columnsOfMoves(sparseMoves)) {
        const Heading::Subject subject = m_draft.headingOf(column).subject;
        const bool isAccountedFor = m_layout.roleOf(column) || subject == Heading::Subject::Name
                                    || holdsScores(column) || m_layout.isExport()
                                    || m_draft.sample.respells(column, player)
                                    || m_draft.sample.respells(column, opponent);
        if (!isAccountedFor) {
            doubt.columns << column;
            names << m_layout.describe(column);
        }
    }
    if (names.isEmpty())
        return;
    doubt.text = tr("There are also moves in %1, and they are left out.").arg(names.join(", "_L1));
    doubt.advice =
        tr("Confirm the columns that were played with %1, or name others there.")
            .arg(m_layout.option({{Role::PlayerMove, player}, {Role::OpponentMove, opponent}}));
    m_layout.doubts.push_back(doubt);
}

/// Where numbers are the codes for moves, a score can pass for one.
bool MoveFinder::holdsScores(int column) const
{
    return m_draft.headingOf(column).subject == Heading::Subject::Aside
           && m_draft.sample.holdsNumbers(column);
}

ReadingError MoveFinder::noMovesFound() const
{
    QString message =
        tr("No two columns of moves were found.") + u' ' + FileLayout::shapesThatAreRead();
    if (std::ranges::any_of(m_draft.sample.rows(), &CsvRow::isCut))
        message +=
            u' ' + tr("Only the first %L1 columns of a file are read.").arg(CsvReader::maxColumns);
    if (const std::vector<int> moves = m_draft.sample.columnsOfMoves(); moves.size() == 1) {
        return {{message},
                tr("If each player has a row, add the column that says whose it is: "
                   "%1,player_name=NUMBER.")
                    .arg(m_layout.option(
                        {{Role::PlayerMove, moves.front()}, {Role::OpponentMove, noColumn}}))};
    }
    return {{message},
            tr("Say where the moves are, as in --columns player=2,opponent=3, and what any codes "
               "stand for, as in --moves 1=rock,2=paper,3=scissors.")};
}

} // namespace jokenpo
