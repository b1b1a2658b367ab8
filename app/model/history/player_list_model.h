#pragma once

#include "model/history/history_model.h"

namespace jokenpo {

/// The choices of the history's filter: "All players", and then each player.
class PlayerListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit PlayerListModel(const HistoryModel &history, QObject *parent = nullptr);

    /// The first row has the empty id.
    [[nodiscard]] QString idAt(int row) const { return m_contents->playerIds().value(row - 1); }
    [[nodiscard]] int rowOf(const QString &playerId) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    std::shared_ptr<const HistoryIndex> m_contents;
};

} // namespace jokenpo
