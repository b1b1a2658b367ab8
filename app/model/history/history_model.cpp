#include "model/history/history_model.h"

#include "history/match_lock.h"
#include "model/history/history_text.h"
#include "model/play/match_text.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr auto botMark = "bot:"_L1;

} // namespace

HistoryModel::HistoryModel(HistoryStore &store, QObject *parent)
    : QAbstractTableModel(parent)
    , m_store(store)
{
}

void HistoryModel::reload()
{
    std::vector<MatchSummary> matches;
    std::optional<HistoryError> error;
    try {
        matches = m_store.summaries();
    } catch (const HistoryError &caught) {
        error = caught;
    }
    if (std::exchange(m_error, error) == error && matches == m_matches)
        return;

    beginResetModel();
    m_matches = std::move(matches);
    m_appearances.clear();
    for (std::size_t index = m_matches.size(); index-- > 0;) {
        for (const Seat seat : bothSeats)
            m_appearances[keyOf(m_matches[index].info, seat)].push_back({&m_matches[index], seat});
    }
    applyFilter();
    endResetModel();
}

void HistoryModel::setFilter(const PlayerKey &player)
{
    beginResetModel();
    m_filter = player;
    applyFilter();
    endResetModel();
}

QList<HistoryModel::PlayerKey> HistoryModel::players() const
{
    std::vector<std::pair<PlayerKey, QString>> named;
    for (const PlayerKey &key : m_appearances.keys())
        named.emplace_back(key, nameOf(key));
    const auto group = [](const PlayerKey &key) {
        return static_cast<int>(key.startsWith(botMark)) - static_cast<int>(isYou(key));
    };
    std::ranges::sort(named, [&](const auto &one, const auto &other) {
        if (group(one.first) != group(other.first))
            return group(one.first) < group(other.first);
        return QString::localeAwareCompare(one.second, other.second) < 0;
    });
    QList<PlayerKey> keys;
    for (const auto &entry : named)
        keys << entry.first;
    return keys;
}

QString HistoryModel::nameOf(const PlayerKey &player) const
{
    const std::span<const Appearance> all = appearancesOf(player);
    if (all.empty())
        return {};
    return all.back().match->info.players.bareNameOf(all.back().seat);
}

HistoryModel::PlayerKey HistoryModel::keyOf(const MatchInfo &info, Seat seat)
{
    return info.players.idOf(seat);
}

bool HistoryModel::isYou(const PlayerKey &player)
{
    return player == PlayerRef::person().id();
}

std::span<const HistoryModel::Appearance> HistoryModel::appearancesOf(const PlayerKey &player) const
{
    const auto found = m_appearances.constFind(player);
    return found == m_appearances.cend() ? std::span<const Appearance>() : *found;
}

int HistoryModel::rowOf(const QString &id) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const MatchSummary *match) { return match->info.id == id; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QString HistoryModel::remove(const QStringList &ids)
{
    try {
        for (const MatchSummary &open : m_store.openMatches()) {
            if (ids.contains(open.info.id) && !MatchLock(m_store.path(), open.info.id).tryLock())
                return tr("A match that this or another window is playing cannot be deleted. End "
                          "it or start another first.");
        }
        m_store.remove(ids);
    } catch (const Error &error) {
        return error.message;
    }
    reload();
    return {};
}

int HistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int HistoryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant HistoryModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const MatchSummary &match = at(index.row());
    switch (index.column()) {
    case When:
        return QString(HistoryText::date(match.info.started) + u'\n'
                       + HistoryText::timeOfDay(match.info.started));
    case Players:
        return HistoryText::players(match.info.players);
    case Settings:
        return QString(HistoryText::length(match) + u'\n' + HistoryText::rules(match.rules));
    default:
        return QString(HistoryText::score(match) + u'\n' + HistoryText::result(match));
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("When"), tr("Players"), tr("Settings"), tr("Result")}.value(section);
    return role == Qt::TextAlignmentRole ? QVariant((Qt::AlignLeft | Qt::AlignVCenter).toInt())
                                         : QVariant();
}

void HistoryModel::applyFilter()
{
    if (!m_appearances.contains(m_filter))
        m_filter.clear();
    m_rows.clear();
    for (const MatchSummary &match : m_matches) {
        if (m_filter.isEmpty() || keyOf(match.info, Seat::One) == m_filter
            || keyOf(match.info, Seat::Two) == m_filter)
            m_rows.push_back(&match);
    }
}

} // namespace jokenpo
