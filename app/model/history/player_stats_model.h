#pragma once

#include "model/history/history_model.h"
#include "model/history/player_stats.h"

namespace jokenpo {

/// One player's PlayerStats, worked out in the background. Its rows are the records.
class PlayerStatsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    PlayerStatsModel(const HistoryModel &history, HistoryWriter &writer, QObject *parent = nullptr);

    /// Call it again when the history has changed. The model is reset once the figures are ready.
    void setPlayer(const QString &playerId);

    /// The player whose figures it holds.
    [[nodiscard]] const QString &playerId() const { return m_shown.playerId; }
    [[nodiscard]] QString playerName() const { return m_shown.contents->nameOf(playerId()); }
    [[nodiscard]] const PlayerStats &stats() const { return m_stats; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    void failed(const jokenpo::Error &error);

private:
    struct Source
    {
        std::shared_ptr<const HistoryIndex> contents;
        QString playerId;

        bool operator==(const Source &) const = default;
    };

    const HistoryModel &m_history;
    HistoryWriter &m_writer;
    Task m_task;
    Source m_wanted;
    Source m_shown;
    PlayerStats m_stats;
};

} // namespace jokenpo
