#include "model/history/history_model.h"

#include "model/history/history_text.h"

#include <algorithm>
#include <ranges>

namespace jokenpo {

HistoryModel::HistoryModel(HistoryWriter &writer, QObject *parent)
    : QAbstractTableModel(parent)
    , m_writer(writer)
{
    connect(&writer, &HistoryWriter::caughtUp, this, [this] {
        if (m_isLoaded)
            reload();
    });
}

void HistoryModel::reload()
{
    m_task.start(
        tr("Reading the history…"),
        [old = m_contents, store = m_writer.storeForTask()](const Progress &progress) {
            std::vector<MatchSummary> matches =
                HistoryStore(store).summaries(progress.step(0, 0.9));
            return matches == old->matches()
                       ? old
                       : shareLarge(HistoryIndex(std::move(matches), progress.step(0.9, 1)));
        },
        [this](const Result<std::shared_ptr<const HistoryIndex>> &contents) {
            if (!contents) {
                emit failed(contents.error());
            } else if (*contents != m_contents || !m_isLoaded) {
                // The rows point into the old contents until the model has been reset.
                const auto old = std::exchange(m_contents, *contents);
                m_isLoaded = true;
                setFilter(m_filter);
            }
        });
}

void HistoryModel::setFilter(const QString &playerId)
{
    beginResetModel();
    const std::span<const HistoryIndex::Appearance> appearances =
        m_contents->appearancesOf(playerId);
    m_filter = appearances.empty() ? QString() : playerId;
    m_rows.clear();
    if (m_filter.isEmpty()) {
        for (const MatchSummary &match : m_contents->matches())
            m_rows.push_back(&match);
    }
    for (const HistoryIndex::Appearance &appearance : std::views::reverse(appearances)) {
        // A bot that played a copy of itself appears twice.
        if (m_rows.empty() || m_rows.back() != appearance.match)
            m_rows.push_back(appearance.match);
    }
    endResetModel();
}

int HistoryModel::rowOf(const QString &matchId) const
{
    const auto found = std::ranges::find_if(
        m_rows, [&](const MatchSummary *match) { return match->info.id == matchId; });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

Result<StoredMatch> HistoryModel::load(const QString &matchId)
{
    return attempt([&] { return m_writer.load(matchId); });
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
    case Opponents:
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

} // namespace jokenpo
