#include "game_files/row_pairer.h"

#include "game_files/headings.h"
#include "text/player_name.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

RowPairer::RowPairer(const FileLayout &layout)
    : m_layout(layout)
{
}

std::optional<RowPairer::Pair> RowPairer::add(const CsvRow &row, std::optional<Move> move)
{
    // An empty cell continues the one above, as under a merged cell.
    if (const QByteArrayView game = row.cell(m_layout.columns[Role::Game]);
        !game.isEmpty() && game != m_game) {
        m_game = game.toByteArray();
        m_namesInGame.clear();
    }
    if (const std::optional<qint64> round = row.number(m_layout.columns[Role::Round]))
        m_round = round;

    const Half half{row.line, row.cell(m_layout.columns[Role::PlayerName]).toByteArray(), move,
                    isBotRow(row)};
    if (!m_hasCrowdedGame)
        m_hasCrowdedGame = (m_namesInGame << half.name).size() > 2;
    const int previousLine = std::exchange(m_lastLine, row.line);
    const QByteArray key = m_game + '\n' + QByteArray::number(m_round.value_or(0));
    std::deque<Half> &waiting = m_waiting[key];
    if (waiting.empty() || waiting.front().name == half.name) {
        waiting.push_back(half);
        return std::nullopt;
    }

    m_halves = {waiting.front(), half};
    waiting.pop_front();
    if (waiting.empty())
        m_waiting.remove(key);
    auto &[one, two] = m_halves.values;
    const int line = one.line;
    m_hasHalvesApart = m_hasHalvesApart || line != previousLine;
    if (isPlayer(one, two) == m_layout.swapsPlayers)
        std::swap(one, two);

    const QByteArray pair = one.name + '\n' + two.name;
    if (key == m_lastKey && pair != m_lastPair && m_crowdedLine == 0)
        m_crowdedLine = line;
    m_lastKey = key;
    m_lastPair = pair;
    return Pair{{line,
                 {one.move.value_or(Move::Rock), two.move.value_or(Move::Rock)},
                 m_game,
                 m_round,
                 {one.name, two.name}},
                one.move && two.move};
}

std::vector<int> RowPairer::unpairedLines() const
{
    std::vector<int> lines;
    for (const std::deque<Half> &waiting : m_waiting) {
        for (const Half &half : waiting)
            lines.push_back(half.line);
    }
    return lines;
}

void RowPairer::requireOpponents() const
{
    if (!m_hasCrowdedGame || !m_hasHalvesApart || m_guessedPlayer.isEmpty())
        return;
    throw ReadingError{{tr("The file has no opponent: it gives the moves of more than two people, "
                           "and does not say who played whom.")},
                       tr("If a column tells their games apart, name it, as in --columns game=1.")};
}

std::vector<Doubt> RowPairer::doubts(bool isSideChosen) const
{
    const int moves = m_layout.columns[Role::PlayerMove];
    const int names = m_layout.columns[Role::PlayerName];
    std::vector<Doubt> found;
    if (!m_guessedPlayer.isEmpty() && !isSideChosen) {
        found.push_back({tr("The file has a row for each player. Whoever comes first in a game is "
                            "taken as the player, such as %1.")
                             .arg(m_guessedPlayer),
                         tr("Confirm that with %1, or exchange the two with --swap.")
                             .arg(m_layout.option({{Role::PlayerMove, moves},
                                                   {Role::OpponentMove, noColumn},
                                                   {Role::PlayerName, names}})),
                         {moves, names}});
    }
    if (m_crowdedLine > 0) {
        found.push_back(
            {tr("Line %L1: more than two players share a round, so each row is paired with the "
                "next.")
                 .arg(m_crowdedLine),
             tr("If a column tells their games apart, name it, as in --columns game=1."),
             {names}});
    }
    return found;
}

bool RowPairer::isBotRow(const CsvRow &row) const
{
    static const QStringList yes = u"1 1.0 true yes t y sim si"_s.split(u' ');
    return m_layout.botFlag != noColumn
           && yes.contains(row.text(m_layout.botFlag), Qt::CaseInsensitive);
}

/// Whether `first` is the player, which stays so through the pair's game.
bool RowPairer::isPlayer(const Half &first, const Half &second)
{
    const auto [low, high] = std::minmax(first.name, second.name);
    const QByteArray key = m_game + '\n' + low + '\n' + high;
    if (const auto known = m_playerOfPair.constFind(key); known != m_playerOfPair.cend())
        return *known == first.name;

    // Names such as "computer" and "player 2" say which side they are.
    const auto isOpponent = [](const Half &half) {
        return half.isBot || Heading::of(CsvRow::textOf(half.name)).seat == Seat::Two;
    };
    const bool isKnown = isOpponent(first) != isOpponent(second);
    if (!isKnown && m_guessedPlayer.isEmpty())
        m_guessedPlayer = tidyName(CsvRow::textOf(first.name));
    const bool isFirst = !isKnown || isOpponent(second);
    m_playerOfPair.insert(key, (isFirst ? first : second).name);
    return isFirst;
}

} // namespace jokenpo
