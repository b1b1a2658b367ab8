#include "game_files/numbering_finder.h"

#include <algorithm>

namespace jokenpo {

void NumberingFinder::assignHeadedNumbering()
{
    const auto changes = [this](int column) { return m_draft.sample.runsIn(column).size(); };
    if (const std::vector<int> rounds = m_draft.freeColumns(Heading::Subject::Round);
        m_draft.isOpen(Role::Round) && !rounds.empty())
        m_layout.columns[Role::Round] = *std::ranges::max_element(rounds, {}, changes);

    const std::vector<int> games = m_draft.freeColumns(Heading::Subject::Game);
    if (!m_draft.isOpen(Role::Game) || games.empty())
        return;
    // Round numbers split games whichever id is taken. Without them, the finest id has to.
    const bool hasRounds = m_layout.columns[Role::Round] != noColumn;
    m_layout.columns[Role::Game] =
        hasRounds ? games.front() : *std::ranges::max_element(games, {}, changes);
    if (m_draft.isOpen(Role::Round) && !m_layout.isExport())
        reconsiderGameColumn();
}

/// For a file with no header.
void NumberingFinder::guessNumbering()
{
    if (!m_draft.headings.empty())
        return;
    int &round = m_layout.columns[Role::Round];
    const int firstMoves =
        std::min(m_layout.columns[Role::PlayerMove], m_layout.columns[Role::OpponentMove]);
    for (int column = 0; column < firstMoves && m_draft.isOpen(Role::Round); ++column) {
        if (!m_layout.roleOf(column) && m_draft.sample.looksLikeRoundNumber(column))
            round = column;
    }
    if (m_draft.isOpen(Role::Game) && round > 0 && !m_layout.roleOf(round - 1)
        && m_draft.sample.looksLikeGameId(round - 1, round))
        m_layout.columns[Role::Game] = round - 1;
}

void NumberingFinder::listSuspects()
{
    if (m_layout.isExport() || m_layout.hasRowPerPlayer || m_draft.choices.has(Role::Game))
        return;
    const bool hasRounds = m_layout.columns[Role::Round] != noColumn;
    const std::vector<int> moves = m_draft.sample.columnsOfMoves(sparseMoves);
    const int width = std::max(m_draft.sample.width(), static_cast<int>(m_draft.headings.size()));
    for (int column = 0; column < width; ++column) {
        if (m_layout.roleOf(column) || m_draft.headingOf(column).subject == Heading::Subject::Aside
            || std::ranges::count(moves, column) > 0)
            continue;
        if (m_draft.sample.looksLikeRoundNumber(column)) {
            if (m_draft.isOpen(Role::Round))
                m_layout.suspects.push_back({column, true});
        } else if (m_draft.sample.runsIn(column).isEmpty() // It may fill after the sample.
                   || (m_draft.sample.looksLikeLabel(column)
                       && !(hasRounds && m_draft.sample.holdsNumbers(column)))) {
            m_layout.suspects.push_back({column, false});
        }
    }
}

/// Many logs call each round a game.
void NumberingFinder::reconsiderGameColumn()
{
    const int column = m_layout.columns[Role::Game];
    const RowSample::Counting counting =
        m_draft.sample.countingOf(column).value_or(RowSample::Counting{});
    const QByteArrayList runs = m_draft.sample.runsIn(column);
    const bool neverRepeats = runs.size() > 1 && runs.size() == std::ssize(m_draft.sample.rows());
    const bool counts = neverRepeats && counting.rises > counting.restarts;
    const bool isUnique =
        neverRepeats && QSet<QByteArray>(runs.begin(), runs.end()).size() == runs.size();
    if (!counts && !isUnique)
        return;

    const std::vector<int> others = m_draft.freeColumns(Heading::Subject::Game);
    const int game = others.empty() ? noColumn : others.front();
    m_layout.columns[Role::Game] = game;
    m_layout.columns[Role::Round] = counts ? column : noColumn;
    if (counts && game != noColumn
        && m_draft.sample.looksLikeGameId(game, m_layout.columns[Role::Round]))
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

} // namespace jokenpo
