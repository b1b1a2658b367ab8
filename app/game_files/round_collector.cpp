#include "game_files/round_collector.h"

#include "text/enum_id.h"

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

RoundCollector::RoundCollector(const FileLayout &layout, std::optional<Variant> variant,
                               qint64 maxGames)
    : m_layout(layout)
    , m_variant(variant)
    , m_variantColumn(static_cast<int>(layout.keys.lastIndexOf("variant"_L1)))
    , m_isExport(layout.isExport())
    , m_maxGames(maxGames)
    , m_names(layout.namesFromHeadings)
{
}

bool RoundCollector::add(const LoggedRound &round, const CsvRow &row)
{
    const std::optional<std::size_t> groupBefore = m_lastGroup;
    std::vector<Entry> &entries = groupOf(round, row).entries;
    const qint64 next = entries.empty() ? 1 : entries.back().number + 1;
    const qint64 number = round.number.value_or(next);
    const bool goesOn = !entries.empty() && number >= next;
    if (goesOn && m_lastGroup != groupBefore && m_regroupedLine == 0)
        m_regroupedLine = round.line;
    if (groupBefore && m_lastGroup && m_lastGroup != groupBefore
        && round.number == m_groups[*groupBefore].entries.back().number + 1)
        noteOddId(*groupBefore, *m_lastGroup);
    entries.push_back({number, round.line, round.moves});
    // Counting here, and not only in finish(), refuses a huge file before it fills the memory.
    if (entries.back().number == entries.front().number)
        requireWithinLimit(++m_gamesSeen);
    m_hasFiveMoves = m_hasFiveMoves || !isClassic(round.moves);
    return goesOn && m_lastGroup == groupBefore;
}

void RoundCollector::noteOddId(std::size_t before, std::size_t after)
{
    const auto isNumbered = [this](std::size_t group) {
        // A spreadsheet's error, such as "#DIV/0!", is no number.
        const QString &id = m_groups[group].game.id;
        return !id.endsWith(u'!')
               && std::ranges::any_of(id, [](QChar mark) { return mark.isDigit(); });
    };
    if (isNumbered(before) != isNumbered(after))
        m_groupsWithOddIds.push_back(isNumbered(before) ? after : before);
}

int RoundCollector::oddIdLine() const
{
    // A longer game with a word for its id, such as "practice", is a game.
    for (const std::size_t index : m_groupsWithOddIds) {
        const Group &group = m_groups[index];
        if (group.entries.size() == 1 || !m_layout.words.read(group.game.id.toUtf8()).isUnknown)
            return group.entries.front().line;
    }
    return 0;
}

void RoundCollector::startAfresh(const PerSeat<QString> &names)
{
    // If rounds are numbered, a header that is repeated on each page does not start a new game.
    if (names == m_names && m_layout.columns[Role::Round] != noColumn)
        return;
    m_names = names;
    m_groupById.clear();
    m_lastGroup.reset();
}

std::vector<LoggedGame> RoundCollector::finish(const Progress &progress)
{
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

RoundCollector::Group &RoundCollector::groupOf(const LoggedRound &round, const CsvRow &row)
{
    // An empty cell continues the one above, as under a merged cell.
    bool isSame = m_lastGroup.has_value();
    const auto follow = [&](QByteArray &last, QByteArrayView cell) {
        if (!cell.isEmpty() && cell != last) {
            last = cell.toByteArray();
            isSame = false;
        }
    };
    follow(m_lastId, round.game);
    for (const Seat seat : bothSeats)
        follow(m_lastNames[seat], m_isExport ? QByteArrayView() : round.names[seat]);
    if (isSame && m_lastGroup)
        return m_groups[*m_lastGroup];

    const QByteArray key = m_lastId + '\n' + m_lastNames[Seat::One] + '\n' + m_lastNames[Seat::Two];
    const std::size_t index = m_groupById.value(key, m_groups.size());
    m_lastGroup = index;
    if (index < m_groups.size())
        return m_groups[index];

    m_groupById.insert(key, index);
    Group &group = m_groups.emplace_back();
    group.variant = fromId(row.text(m_variantColumn), allVariants, variantId);
    group.game.id = m_layout.headings.isEmpty() ? QString() : CsvRow::textOf(round.game);
    for (const Seat seat : bothSeats) {
        const QString name = CsvRow::textOf(m_isExport ? round.names[seat] : m_lastNames[seat]);
        const bool isDashes = !m_isExport && name.count(u'-') == name.size();
        group.game.names[seat] = isDashes || name.isEmpty() ? m_names[seat] : name;
    }
    for (int column = 0; m_isExport && column < m_layout.keys.size(); ++column)
        group.game.exportCells += row.text(column).remove(QChar::Null).toUtf8() + '\0';
    group.game.exportCells.squeeze();
    return group;
}

void RoundCollector::requireWithinLimit(qint64 games) const
{
    if (games > m_maxGames)
        throw Error{tr("The file has more than %L1 games, the most that can be read. Split it.")
                        .arg(m_maxGames)};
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
        throw ReadingError{{tr("Line %L1: round %L2 is also on line %L3. Remove one, or say which "
                               "column tells the games apart.")
                                .arg(twice[1].line)
                                .arg(twice->number)
                                .arg(twice->line)},
                           tr("Name that column as in --columns game=1, or keep the file's order "
                              "with --columns round=none.")};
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
