#include "model/history/player_list_model.h"

namespace jokenpo {

PlayerListModel::PlayerListModel(const HistoryModel &history, QObject *parent)
    : QAbstractListModel(parent)
    , m_contents(history.contents())
{
    connect(&history, &HistoryModel::modelReset, this, [this, &history] {
        if (m_contents == history.contents())
            return;
        beginResetModel();
        m_contents = history.contents();
        endResetModel();
    });
}

int PlayerListModel::rowOf(const QString &playerId) const
{
    return static_cast<int>(m_contents->playerIds().indexOf(playerId)) + 1;
}

int PlayerListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_contents->playerIds().size()) + 1;
}

QVariant PlayerListModel::data(const QModelIndex &index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return index.row() == 0 ? tr("All players") : m_contents->nameOf(idAt(index.row()));
}

} // namespace jokenpo
