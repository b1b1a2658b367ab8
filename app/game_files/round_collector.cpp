#include "game_files/round_collector.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool isClassic(const PerSeat<Move> &moves)
{
    return isLegal(Variant::Classic, moves[Seat::One])
           && isLegal(Variant::Classic, moves[Seat::Two]);
}

void makeIdsDistinct(std::vector<LoggedGame> &games, const Progress &progress)
{
    QSet<QString> taken;
    QHash<QString, int> uses;
    for (int number = 1; LoggedGame & game : games) {
        progress.report(number, std::ssize(games));
        const QString stem = game.id.isEmpty() ? QString::number(number) : game.id;
        game.id = stem;
        while (taken.contains(game.id))
            game.id = stem + u'/' + QString::number(++uses[stem] + 1);
        taken << game.id;
        ++number;
    }
}

} // namespace

RoundCollector::RoundCollector(const TableLayout &layout, std::optional<Variant> variant,
                               qint64 gameLimit)
    : m_layout(layout)
    , m_variant(variant)
    , m_gameLimit(gameLimit)
    , m_names(layout.namesFromHeadings)
{
    QStringList headings;
    for (const QString &heading : layout.headings)
        headings << folded(heading);
    m_variantColumn = static_cast<int>(headings.lastIndexOf("variant"_L1));
    if (headings.contains("match_id"_L1))
        m_exportHeadings = headings;
}

void RoundCollector::add(const CsvRow &row, const PerSeat<Move> &moves)
{
    std::vector<Entry> &entries = groupOf(row).entries;
    const qint64 next = entries.empty() ? 1 : entries.back().number + 1;
    entries.push_back({row.number(m_layout.round).value_or(next), row.line, moves});
    // Counting here, and not only in finish(), refuses a huge file before it fills the memory.
    if (entries.back().number == entries.front().number)
        requireWithinLimit(++m_gamesSeen);
    m_hasFiveMoves = m_hasFiveMoves || !isClassic(moves);
}

void RoundCollector::startAfresh(const PerSeat<QString> &names)
{
    // If rounds are numbered, a header that is repeated on each page does not start a new game.
    if (names == m_names && m_layout.round != noColumn)
        return;
    m_names = names;
    m_groupById.clear();
    m_lastGroup.reset();
}

std::vector<LoggedGame> RoundCollector::finish(const Progress &progress)
{
    mergeSingleRounds();
    const Variant seen = m_hasFiveMoves ? Variant::Spock : Variant::Classic;
    const qint64 groups = std::ssize(m_groups);
    std::vector<LoggedGame> games;
    games.reserve(m_groups.size());
    for (; !m_groups.empty(); m_groups.pop_front()) {
        progress.report(groups - std::ssize(m_groups), 2 * groups);
        Group &group = m_groups.front();
        sortRounds(group);
        split(group, m_variant.value_or(group.variant.value_or(seen)), games);
    }
    makeIdsDistinct(games, progress.step(0.5, 1));
    return games;
}

RoundCollector::Group &RoundCollector::groupOf(const CsvRow &row)
{
    // An empty cell continues the one above, as under a merged cell.
    bool isSame = m_lastGroup.has_value();
    const auto follow = [&](QByteArray &last, int column) {
        if (const QByteArrayView cell = row.cell(column); !cell.isEmpty() && cell != last) {
            last = cell.toByteArray();
            isSame = false;
        }
    };
    follow(m_lastId, m_layout.game);
    for (const Seat seat : bothSeats)
        follow(m_lastNames[seat], isExport() ? noColumn : m_layout.names[seat]);
    if (isSame && m_lastGroup)
        return m_groups[*m_lastGroup];

    const QByteArray key = m_lastId + '\n' + m_lastNames[Seat::One] + '\n' + m_lastNames[Seat::Two];
    const std::size_t index = m_groupById.value(key, m_groups.size());
    m_lastGroup = index;
    if (index < m_groups.size())
        return m_groups[index];

    m_groupById.insert(key, index);
    Group &group = m_groups.emplace_back();
    group.variant = variantIn(row);
    group.game.id = m_layout.headings.isEmpty() ? QString() : row.text(m_layout.game);
    for (const Seat seat : bothSeats)
        group.game.names[seat] =
            m_layout.names[seat] == noColumn ? m_names[seat] : row.text(m_layout.names[seat]);
    for (int column = 0; column < m_exportHeadings.size(); ++column)
        group.game.exportCells += row.text(column).remove(QChar::Null).toUtf8() + '\0';
    group.game.exportCells.squeeze();
    return group;
}

std::optional<Variant> RoundCollector::variantIn(const CsvRow &row) const
{
    const QString word = row.text(m_variantColumn).toLower();
    for (const Variant variant : allVariants) {
        if (word == QLatin1StringView(variantId(variant)))
            return variant;
    }
    return std::nullopt;
}

void RoundCollector::requireWithinLimit(qint64 games) const
{
    if (games > m_gameLimit)
        throw Error{tr("The file has more than %L1 games, the most that can be read. Split it.")
                        .arg(m_gameLimit)};
}

/// Some logs call each round a game. If every game has one round, this joins them into one game.
void RoundCollector::mergeSingleRounds()
{
    const auto isSingle = [this](const Group &group) {
        return group.entries.size() == 1 && group.game.names == m_groups.front().game.names
               && !isExport();
    };
    if (m_layout.round != noColumn || m_groups.size() < 2
        || !std::ranges::all_of(m_groups, isSingle))
        return;
    Group &all = m_groups.front();
    all.game.id.clear();
    for (std::size_t index = 1; index < m_groups.size(); ++index) {
        all.entries.push_back(m_groups[index].entries.front());
        all.entries.back().number += static_cast<qint64>(index);
    }
    m_groups.resize(1);
}

/// Orders the entries so that each run of rising round numbers is one game.
void RoundCollector::sortRounds(Group &group)
{
    std::vector<Entry> &entries = group.entries;
    const qint64 least = std::ranges::min(entries, {}, &Entry::number).number;
    // A game's first round may have been skipped because a move was missing.
    const auto isOutOfOrder = [&](const Entry &one, const Entry &next) {
        const bool startsAfresh =
            next.number <= least + 1 && (next.number < one.number || next.number == least);
        return next.number <= one.number && !startsAfresh;
    };
    const auto falls = [](const Entry &one, const Entry &next) {
        return next.number <= one.number;
    };
    if (std::ranges::adjacent_find(entries, falls) == entries.end())
        return;

    int trend = 0;
    for (std::size_t index = 1; index < entries.size(); ++index) {
        const qint64 step = entries[index].number - entries[index - 1].number;
        trend += std::abs(step) == 1 ? static_cast<int>(step) : 0;
    }
    if (trend < 0 && entries.front().number > least) {
        std::ranges::reverse(entries);
        m_hasReordered = true;
    }

    std::vector<Entry> sorted = entries;
    std::ranges::stable_sort(sorted, {}, &Entry::number);
    const auto twice = std::ranges::adjacent_find(sorted, {}, &Entry::number);
    if (twice == sorted.end()) {
        entries = std::move(sorted);
        m_hasReordered = true;
    } else if (std::ranges::adjacent_find(entries, isOutOfOrder) != entries.end()) {
        throw Error{tr("Line %L1: round %L2 is also on line %L3. Remove one, or add a 'game' "
                       "column that tells them apart.")
                        .arg(twice[1].line)
                        .arg(twice->number)
                        .arg(twice->line)};
    }
}

void RoundCollector::split(const Group &group, Variant variant,
                           std::vector<LoggedGame> &games) const
{
    const Entry *previous = nullptr;
    for (const Entry &entry : group.entries) {
        if (variant == Variant::Classic && !isClassic(entry.moves))
            throw Error{tr("Line %L1: the classic game has no Lizard or Spock.").arg(entry.line)};
        if (!previous || entry.number <= previous->number) {
            requireWithinLimit(std::ssize(games) + 1);
            games.push_back(group.game);
            games.back().variant = variant;
            games.back().line = entry.line;
        }
        games.back().rounds.push_back(entry.moves);
        previous = &entry;
    }
}

} // namespace jokenpo
