#include "game_files/layout_finder.h"

#include "text/player_name.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

TableLayout LayoutFinder::find(QByteArrayView text, int firstLine, const MoveWords &words,
                               const ColumnChoices &choices)
{
    TableSample sample = TableSample::of(text, firstLine, words, choices.headings());
    // Then the file's own header is wanted, to tell the user which headings there are.
    if (!sample.headerLine() && !choices.headings().isEmpty())
        sample = TableSample::of(text, firstLine, words);
    LayoutFinder finder(std::move(sample), choices);
    try {
        finder.findHeader();
        finder.dropMisalignedHeader();
        finder.takeChoices();
        finder.assignHeadedNumbering();
        finder.assignMoves();
        finder.assignNames();
        finder.guessNumbering();
        finder.listSuspects();
    } catch (const ReadingError &problem) {
        finder.m_layout.problem = problem;
    }
    if (finder.m_isMirrored)
        finder.m_layout.swapSides();
    return finder.m_layout;
}

LayoutFinder::LayoutFinder(TableSample sample, ColumnChoices choices)
    : m_sample(std::move(sample))
    , m_choices(std::move(choices))
    , m_layout{m_sample.dialect(), m_sample.words()}
{
}

void LayoutFinder::findHeader()
{
    if (m_sample.rows().empty())
        throw ReadingError{{tr("The file is empty.")}};
    if (const std::optional<int> line = m_sample.headerLine()) {
        readHeader(*std::ranges::find(m_sample.rows(), *line, &CsvRow::line));
        startAt(*line + 1);
        return;
    }

    std::vector<int> columns = m_sample.columnsOfMoves();
    const bool hasCodes = columns.empty();
    if (hasCodes) {
        columns = m_sample.columnsOfCodes();
        std::vector<int> chosen;
        for (const Role role : moveRoles.values) {
            if (const std::optional<int> column = m_choices.index(role))
                chosen.push_back(*column);
        }
        std::ranges::sort(chosen);
        if (chosen.size() >= columns.size())
            columns = chosen;
    }
    if (!columns.empty())
        findHeaderAbove(columns, hasCodes);
}

/// The data starts at the first row that has a move or a code in `columns`, and the row above it,
/// if any, may be the header.
void LayoutFinder::findHeaderAbove(const std::vector<int> &columns, bool hasCodes)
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

void LayoutFinder::readHeader(const CsvRow &row)
{
    for (int column = 0; column < row.size(); ++column)
        m_layout.headings << row.text(column);
    // In columns that are lined up with spaces, one space is inside a heading such as "Your move".
    if (m_layout.dialect.separator == ' ' && row.size() > m_sample.usualWidth()) {
        static const QRegularExpression gap(uR"( {2,}|\s*\t\s*)"_s);
        m_layout.headings =
            QString::fromUtf8(QByteArrayView(row.cells.front().begin(), row.cells.back().end()))
                .split(gap);
    }
    for (const QString &heading : std::as_const(m_layout.headings)) {
        m_layout.keys << snakeCase(heading.left(maxNameLength));
        m_headings.push_back(Heading::of(heading));
    }
}

/// Headings that stand over the wrong columns would give the moves to the wrong players.
void LayoutFinder::dropMisalignedHeader()
{
    const std::vector<int> moves = m_sample.columnsOfMoves();
    if (m_headings.empty() || moves.empty() || !m_choices.headings().isEmpty())
        return;
    const bool isSpaced = m_layout.dialect.separator == ' ';
    if (moves.back() < std::ssize(m_headings)
        && (!isSpaced || m_sample.usualWidth() == std::ssize(m_headings)))
        return;
    // Where spaces part the cells, words at the end of a row, such as "You win", shift nothing.
    const auto isHeadedRight = [&](Seat seat) {
        return std::ranges::any_of(
            moves, [&](int column) { return headingOf(column).mayHoldMovesOf(seat); });
    };
    if (std::ranges::all_of(bothSeats, isHeadedRight)
        && m_sample.usualWidth() >= std::ssize(m_headings))
        return;
    m_layout.headings.clear();
    m_layout.keys.clear();
    m_headings.clear();
    m_layout.hasMisalignedHeader = true;
}

void LayoutFinder::startAt(int line)
{
    m_layout.firstLine = line;
    m_sample.dropRowsBefore(line);
}

void LayoutFinder::takeChoices()
{
    for (const Role role : allRoles) {
        const int column = chosenColumn(role);
        if (m_layout.roleOf(column))
            throw ReadingError{
                {tr("Two things cannot both be in %1.").arg(m_layout.describe(column))}};
        m_layout.columns[role] = column;
    }

    // The names and an export's other columns have to follow their players to the other side.
    m_isMirrored =
        !m_choices.isNone(Role::OpponentMove)
        && std::ranges::any_of(bothSeats,
                               [this](Seat seat) {
                                   return headingOf(m_layout.columns[moveRoles[seat]]).seat
                                          == opponentOf(seat);
                               })
        && std::ranges::none_of(bothSeats, [this](Seat seat) {
               return headingOf(m_layout.columns[moveRoles[seat]]).seat == seat;
           });
    if (m_isMirrored) {
        for (const PerSeat<Role> &roles : {moveRoles, nameRoles}) {
            std::swap(m_layout.columns[roles[Seat::One]], m_layout.columns[roles[Seat::Two]]);
            std::swap(m_choices[roles[Seat::One]], m_choices[roles[Seat::Two]]);
        }
    }
}

int LayoutFinder::chosenColumn(Role role) const
{
    if (!m_choices.has(role) || m_choices.isNone(role))
        return noColumn;
    if (const std::optional<int> column = m_choices.index(role)) {
        const int width = std::max(m_sample.width(), static_cast<int>(m_headings.size()));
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
        if (folded(m_layout.headings[column]) == folded(m_choices[role]))
            found.push_back(column);
    }
    if (found.size() > 1)
        throw ReadingError{{tr("Several columns are headed '%1'. Give the column's number.")
                                .arg(m_choices[role])}};
    if (known.isEmpty())
        throw ReadingError{
            {tr("No header has '%1'. Give the column's number.").arg(m_choices[role])}};
    if (found.empty())
        throw ReadingError{{tr("No column is headed '%1'. The headings are: %2.")
                                .arg(m_choices[role], known.join(", "_L1))}};
    return found.front();
}

void LayoutFinder::assignHeadedNumbering()
{
    const auto changes = [this](int column) { return m_sample.runsIn(column).size(); };
    if (const std::vector<int> rounds = freeColumns(Subject::Round);
        isOpen(Role::Round) && !rounds.empty())
        m_layout.columns[Role::Round] = *std::ranges::max_element(rounds, {}, changes);

    const std::vector<int> games = freeColumns(Subject::Game);
    if (!isOpen(Role::Game) || games.empty())
        return;
    // Round numbers split games whichever id is taken. Without them, the finest id has to.
    const bool hasRounds = m_layout.columns[Role::Round] != noColumn;
    m_layout.columns[Role::Game] =
        hasRounds ? games.front() : *std::ranges::max_element(games, {}, changes);
    if (isOpen(Role::Round) && !m_layout.isExport())
        reconsiderGameColumn();
}

/// Many logs call each round a game.
void LayoutFinder::reconsiderGameColumn()
{
    const int column = m_layout.columns[Role::Game];
    const TableSample::Counting counting =
        m_sample.countingOf(column).value_or(TableSample::Counting{});
    const QByteArrayList runs = m_sample.runsIn(column);
    const bool neverRepeats = runs.size() > 1 && runs.size() == std::ssize(m_sample.rows());
    const bool counts = neverRepeats && counting.rises > counting.restarts;
    const bool isUnique =
        neverRepeats && QSet<QByteArray>(runs.begin(), runs.end()).size() == runs.size();
    if (!counts && !isUnique)
        return;

    const std::vector<int> others = freeColumns(Subject::Game);
    const int game = others.empty() ? noColumn : others.front();
    m_layout.columns[Role::Game] = game;
    m_layout.columns[Role::Round] = counts ? column : noColumn;
    if (counts && game != noColumn && m_sample.looksLikeGameId(game, m_layout.columns[Role::Round]))
        return;
    m_layout.doubts.push_back(
        {tr("Each row is taken as a round and not as a game, although %1 changes in every row.")
             .arg(m_layout.describe(column)),
         tr("Confirm that with %1, or use %2.")
             .arg(m_layout.option(
                      {{Role::Game, game}, {Role::Round, m_layout.columns[Role::Round]}}),
                  m_layout.option({{Role::Game, column}})),
         {column}});
}

/// For a file with no header.
void LayoutFinder::guessNumbering()
{
    if (!m_headings.empty())
        return;
    int &round = m_layout.columns[Role::Round];
    const int firstMoves =
        std::min(m_layout.columns[Role::PlayerMove], m_layout.columns[Role::OpponentMove]);
    for (int column = 0; column < firstMoves && isOpen(Role::Round); ++column) {
        if (!m_layout.roleOf(column) && m_sample.looksLikeRoundNumber(column))
            round = column;
    }
    if (isOpen(Role::Game) && round > 0 && !m_layout.roleOf(round - 1)
        && m_sample.looksLikeGameId(round - 1, round))
        m_layout.columns[Role::Game] = round - 1;
}

void LayoutFinder::assignMoves()
{
    std::vector<int> candidates = m_sample.columnsOfMoves();
    std::erase_if(candidates,
                  [this](int column) { return m_layout.roleOf(column) || holdsScores(column); });
    const bool areChosen = m_choices.has(Role::PlayerMove) && m_choices.has(Role::OpponentMove);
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

void LayoutFinder::refuseColumnPerRound() const
{
    const std::vector<int> columns = m_sample.columnsOfMoves(sparseMoves);
    if (columns.size() < 2)
        return;
    const std::optional<QString> stem = stemOfNumbered(m_layout.headings.value(columns.front()));
    const auto sharesStem = [&](int column) {
        return stemOfNumbered(m_layout.headings.value(column)) == stem;
    };
    // "Move 1" and "Move 2" alone are the usual headings for two players.
    if (!stem || !std::ranges::all_of(columns, sharesStem)
        || (columns.size() == 2 && *stem != "r"_L1 && Heading::of(*stem).subject != Subject::Round))
        return;
    throw ReadingError{{tr("The file has a column for each round, from %1 on, and no opponent. A "
                           "game needs both players' moves in every round.")
                            .arg(m_layout.describe(columns.front()))},
                       tr("If two of the columns are the two players, say so, as in %1.")
                           .arg(m_layout.option({{Role::PlayerMove, columns[0]},
                                                 {Role::OpponentMove, columns[1]}}))};
}

/// Returns whether the file has one column of moves, and a row for each player in each round.
bool LayoutFinder::assignRowPerPlayer(const std::vector<int> &candidates)
{
    const bool isAsked = m_choices.isNone(Role::OpponentMove);
    const bool namesOpponentsMoves =
        std::ranges::count(m_headings, Heading{Subject::Moves, Seat::Two}) > 0;
    if (!isAsked && (m_choices.has(Role::OpponentMove) || namesOpponentsMoves))
        return false;

    std::vector<int> moves = candidates;
    if (!isOpen(Role::PlayerMove) && (isAsked || moves.empty()))
        moves = {m_layout.columns[Role::PlayerMove]};
    else if (!isOpen(Role::PlayerMove))
        return false;
    else if (moves.empty())
        moves = freeColumns(Subject::Moves);
    if (moves.size() != 1)
        return false;

    const int chosenMoves = std::exchange(m_layout.columns[Role::PlayerMove], moves.front());
    int names =
        isOpen(Role::PlayerName) ? nameColumnOf(Seat::One) : m_layout.columns[Role::PlayerName];
    for (const int column : freeColumns(Subject::Side)) {
        if (names == noColumn && isOpen(Role::PlayerName) && headingOf(column).seat == Seat::One)
            names = column; // Players who are numbered 1 and 2.
    }
    if (names == noColumn || (!isAsked && !pairsRows(names))) {
        m_layout.columns[Role::PlayerMove] = isAsked ? moves.front() : chosenMoves;
        return false;
    }
    m_layout.hasRowPerPlayer = true;
    m_layout.columns[Role::PlayerName] = names;
    if (const std::vector<int> flags = freeColumns(Subject::BotFlag); !flags.empty())
        m_layout.botFlag = flags.front();
    return true;
}

/// Whether there is a sign that rows with different names belong to the same round.
bool LayoutFinder::pairsRows(int nameColumn) const
{
    const int game = m_layout.columns[Role::Game];
    const int round = m_layout.columns[Role::Round];
    QHash<QString, QSet<QString>> namesByRound;
    for (const CsvRow &row : m_sample.rows())
        namesByRound[row.text(game) + u'\n' + row.text(round)] << row.text(nameColumn);
    const bool isNumbered = game != noColumn || round != noColumn;
    return std::ranges::any_of(namesByRound, [isNumbered](const QSet<QString> &names) {
        return names.size() == 2 || (isNumbered && names.size() > 2);
    });
}

/// Takes what it assigns out of `candidates`.
void LayoutFinder::assignHeadedMoves(std::vector<int> &candidates)
{
    for (const Seat seat : bothSeats) {
        const auto headed = std::ranges::find_if(
            candidates, [&](int column) { return headingOf(column).mayHoldMovesOf(seat); });
        if (isOpen(moveRoles[seat]) && headed != candidates.end()) {
            m_layout.columns[moveRoles[seat]] = *headed;
            candidates.erase(headed);
        }
    }
    // A column that repeats another in other words adds nothing.
    const std::vector<int> all = m_sample.columnsOfMoves();
    if (all.size() > 2) {
        std::erase_if(candidates, [&](int column) {
            return std::ranges::any_of(all, [&](int other) {
                return (other < column || m_layout.roleOf(other))
                       && m_sample.respells(column, other);
            });
        });
    }

    // Where there are too few columns of moves, the headed ones hold words that are not known yet.
    const auto openSeats = [this] {
        return std::ranges::count_if(moveRoles.values, [this](Role role) { return isOpen(role); });
    };
    for (const Subject subject : {Subject::Moves, Subject::Side}) {
        for (const int column : freeColumns(subject)) {
            const std::optional<Seat> seat = headingOf(column).seat;
            if (seat && isOpen(moveRoles[*seat]) && std::ssize(candidates) < openSeats())
                m_layout.columns[moveRoles[*seat]] = column;
        }
    }
    if (std::ssize(candidates) < openSeats()) {
        candidates = m_sample.columnsOfCodes();
        std::erase_if(candidates,
                      [this](int column) { return m_layout.roleOf(column).has_value(); });
    }
}

/// Gives the seats that are left their columns from left to right.
void LayoutFinder::assignMovesInOrder(const std::vector<int> &candidates)
{
    std::vector<Seat> open;
    std::ranges::copy_if(bothSeats, std::back_inserter(open),
                         [this](Seat seat) { return isOpen(moveRoles[seat]); });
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
                 .arg(m_layout.firstLine)},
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

void LayoutFinder::doubtOtherMoves()
{
    const int player = m_layout.columns[Role::PlayerMove];
    const int opponent = m_layout.columns[Role::OpponentMove];
    Doubt doubt;
    QStringList names;
    for (const int column : m_sample.columnsOfMoves(sparseMoves)) {
        const Subject subject = headingOf(column).subject;
        const bool isAccountedFor = m_layout.roleOf(column) || subject == Subject::Name
                                    || holdsScores(column) || m_layout.isExport()
                                    || m_sample.respells(column, player)
                                    || m_sample.respells(column, opponent);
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
bool LayoutFinder::holdsScores(int column) const
{
    return headingOf(column).subject == Subject::Aside && m_sample.holdsNumbers(column);
}

ReadingError LayoutFinder::noMovesFound() const
{
    QString message =
        tr("No two columns of moves were found. A round needs the player's move and the "
           "opponent's: in one row, or in two rows with a column that says whose each is.");
    if (std::ranges::any_of(m_sample.rows(), &CsvRow::isCut))
        message +=
            u' ' + tr("Only the first %L1 columns of a file are read.").arg(CsvReader::maxColumns);
    if (const std::vector<int> moves = m_sample.columnsOfMoves(); moves.size() == 1) {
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

void LayoutFinder::assignNames()
{
    if (m_layout.hasRowPerPlayer)
        return;
    PerSeat<QString> headings;
    for (const Seat seat : bothSeats) {
        if (isOpen(nameRoles[seat]))
            m_layout.columns[nameRoles[seat]] = nameColumnOf(seat);
        headings[seat] = m_layout.headings.value(m_layout.columns[moveRoles[seat]]);
    }

    // Beside "Computer", a heading such as "Ana" is a name. Beside "col2" it may be anything.
    const auto isExplained = [&](Seat seat) {
        return looksLikeName(headings[seat]) || headingOf(m_layout.columns[moveRoles[seat]]).seat;
    };
    if (!std::ranges::all_of(bothSeats, isExplained))
        return;
    QStringList taken;
    for (const Seat seat : bothSeats) {
        if (!looksLikeName(headings[seat]) || m_layout.columns[nameRoles[seat]] != noColumn)
            continue;
        m_layout.headingsMayBeNames = true;
        if (!m_choices.has(Role::PlayerName) && !m_choices.has(Role::OpponentName)) {
            m_layout.namesFromHeadings[seat] = headings[seat];
            taken << tidyName(headings[seat]);
        }
    }
    if (!taken.isEmpty()
        && !(m_choices.has(Role::PlayerMove) && m_choices.has(Role::OpponentMove))) {
        m_layout.doubts.push_back(
            {tr("Names are taken from the headings: %1.").arg(taken.join(", "_L1)),
             tr("If they are not names, use %1.")
                 .arg(m_layout.option({{Role::PlayerName, noColumn}}))});
    }
}

int LayoutFinder::nameColumnOf(Seat seat) const
{
    for (const Subject subject : {Subject::Name, Subject::Side, Subject::Id}) {
        for (const int column : freeColumns(subject)) {
            if (headingOf(column).seat == seat && (subject != Subject::Side || holdsNames(column)))
                return column;
        }
    }
    return noColumn;
}

/// A column that is headed just "player" may also hold moves, results or a score.
bool LayoutFinder::holdsNames(int column) const
{
    const auto isResult = [](const QByteArray &cell) {
        return Heading::of(CsvRow::textOf(cell)).subject == Subject::Aside;
    };
    const QByteArrayList runs = m_sample.runsIn(column);
    if (std::ranges::count(m_sample.columnsOfMoves(), column) > 0
        || 2 * std::ranges::count_if(runs, isResult) > runs.size())
        return false;
    // Scores come in pairs, so numbers for one side alone are ids.
    const auto holdsNumbers = [this](int side) { return m_sample.holdsNumbers(side); };
    return !holdsNumbers(column)
           || (m_sample.looksLikeLabel(column)
               && std::ranges::count_if(freeColumns(Subject::Side), holdsNumbers) == 1);
}

void LayoutFinder::listSuspects()
{
    if (m_layout.isExport() || m_layout.hasRowPerPlayer || m_choices.has(Role::Game))
        return;
    const bool hasRounds = m_layout.columns[Role::Round] != noColumn;
    const std::vector<int> moves = m_sample.columnsOfMoves(sparseMoves);
    for (int column = 0, end = m_sample.width(); column < end; ++column) {
        if (m_layout.roleOf(column) || headingOf(column).subject == Subject::Aside
            || std::ranges::count(moves, column) > 0)
            continue;
        if (m_sample.looksLikeRoundNumber(column)) {
            if (isOpen(Role::Round))
                m_layout.suspects.push_back({column, true});
        } else if (m_sample.looksLikeLabel(column)
                   && !(hasRounds && m_sample.holdsNumbers(column))) {
            m_layout.suspects.push_back({column, false});
        }
    }
}

Heading LayoutFinder::headingOf(int column) const
{
    return column >= 0 && column < std::ssize(m_headings) ? m_headings[column] : Heading{};
}

std::vector<int> LayoutFinder::freeColumns(Subject subject) const
{
    std::vector<int> found;
    for (int column = 0; column < std::ssize(m_headings); ++column) {
        if (m_headings[column].subject == subject && !m_layout.roleOf(column))
            found.push_back(column);
    }
    return found;
}

bool LayoutFinder::isOpen(Role role) const
{
    return m_layout.columns[role] == noColumn && !m_choices.has(role);
}

} // namespace jokenpo
