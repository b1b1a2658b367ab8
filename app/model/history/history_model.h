#pragma once

#include "history/history_store.h"
#include "model/settings/match_config.h"

#include <QAbstractTableModel>

namespace jokenpo {

/// The stored matches as a table, the latest first, for everybody or for one player.
class HistoryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { When, Players, Settings, Result, ColumnCount };

    /// Tells players apart: people by name in any letter case, and bots by id or file.
    using PlayerKey = QString;

    /// One player's part in one match.
    struct Appearance
    {
        const MatchSummary *match = nullptr;
        Seat seat = Seat::One;
    };

    /// `store` must outlive it.
    explicit HistoryModel(HistoryStore &store, QObject *parent = nullptr);

    /// Reads the file again. The model is reset only if something has changed.
    void reload();

    /// Why the file could not be read; empty if it was.
    [[nodiscard]] const std::optional<HistoryError> &error() const { return m_error; }

    /// An empty key shows everybody.
    void setFilter(const PlayerKey &player);
    [[nodiscard]] const PlayerKey &filter() const { return m_filter; }

    /// People first, then bots, each by name.
    [[nodiscard]] QList<PlayerKey> players() const;
    [[nodiscard]] QString nameOf(const PlayerKey &player) const;
    static PlayerKey keyOf(const MatchInfo &info, Seat seat);
    static bool isYou(const PlayerKey &player);

    /// The earliest first. They last until the next reload().
    [[nodiscard]] std::span<const Appearance> appearancesOf(const PlayerKey &player) const;

    [[nodiscard]] const MatchSummary &at(int row) const { return *m_rows[row]; }
    [[nodiscard]] int rowOf(const QString &id) const;

    /// Deletes matches, but none if one is being played. Returns what went wrong, or nothing.
    [[nodiscard]] QString remove(const QStringList &ids);

    HistoryStore &store() { return m_store; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    void applyFilter();

    HistoryStore &m_store;
    std::vector<MatchSummary> m_matches;
    QHash<PlayerKey, std::vector<Appearance>> m_appearances;
    std::vector<const MatchSummary *> m_rows;
    PlayerKey m_filter;
    std::optional<HistoryError> m_error;
};

} // namespace jokenpo
