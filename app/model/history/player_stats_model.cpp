#include "model/history/player_stats_model.h"

#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

PlayerStatsModel::PlayerStatsModel(const HistoryModel &history, HistoryWriter &writer,
                                   QObject *parent)
    : QAbstractTableModel(parent)
    , m_history(history)
    , m_writer(writer)
    , m_shown{history.contents()}
{
}

void PlayerStatsModel::setPlayer(const QString &playerId)
{
    const Source source{m_history.contents(), playerId};
    if (source == m_wanted)
        return;
    m_wanted = source;
    m_task.start(
        {},
        [source, store = m_writer.storeForTask()](const Progress &progress) {
            return PlayerStats::of(source.contents->appearancesOf(source.playerId), store,
                                   progress);
        },
        [this](Result<PlayerStats> stats) {
            beginResetModel();
            m_shown = m_wanted;
            m_stats = stats ? std::move(*stats) : PlayerStats{};
            endResetModel();
            if (!stats)
                emit failed(stats.error());
        });
}

int PlayerStatsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_stats.records.size());
}

int PlayerStatsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 3;
}

QVariant PlayerStatsModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignLeft : Qt::AlignHCenter))
            .toInt();
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const PlayerStats::Record &record = m_stats.records[index.row()];
    if (index.column() == 0)
        return m_shown.contents->nameOf(record.opponentId);
    if (index.column() == 1)
        return u"%1–%2–%3"_s.arg(Words::number(record.won), Words::number(record.drawn),
                                 Words::number(record.lost));
    return u"%1–%2"_s.arg(Words::number(record.roundsWon), Words::number(record.roundsLost));
}

QVariant PlayerStatsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Against"), tr("Matches\nW–D–L"), tr("Rounds\nW–L")}.value(section);
}

} // namespace jokenpo
