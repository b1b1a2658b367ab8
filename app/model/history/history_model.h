#pragma once

#include "model/history/history_index.h"
#include "model/history/history_writer.h"
#include "model/task.h"

#include <QAbstractTableModel>

namespace jokenpo {

/// The stored matches as a table, the latest first, for everybody or for one player.
class HistoryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { When, Opponents, Settings, FinalScore, ColumnCount };

    explicit HistoryModel(HistoryWriter &writer, QObject *parent = nullptr);

    /// Reads the file again in task(). The model is reset only if something has changed.
    void reload();
    Task &task() { return m_task; }

    /// False until the first reload() has succeeded.
    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    [[nodiscard]] const std::shared_ptr<const HistoryIndex> &contents() const { return m_contents; }

    /// Takes a player's id, or nothing for everybody.
    void setFilter(const QString &playerId);
    [[nodiscard]] const QString &filter() const { return m_filter; }

    [[nodiscard]] const MatchSummary &at(int row) const { return *m_rows[row]; }
    [[nodiscard]] int rowOf(const QString &matchId) const;

    /// One match with its moves.
    Result<StoredMatch> load(const QString &matchId);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    void failed(const jokenpo::Error &error);

private:
    HistoryWriter &m_writer;
    Task m_task;
    std::shared_ptr<const HistoryIndex> m_contents = std::make_shared<HistoryIndex>();
    std::vector<const MatchSummary *> m_rows;
    QString m_filter;
    bool m_isLoaded = false;
};

} // namespace jokenpo
