#pragma once

#include "players/player_ref.h"

#include <QAbstractListModel>

namespace jokenpo {

/// The bots that may enter a tournament, each with a tick: added files first, then the built-in
/// ones.
class EntrantListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit EntrantListModel(QObject *parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// Adds the bots in these files and folders, once each. Returns what was wrong with the rest.
    /// Unless the user has changed a tick, the first bots that are added untick all others.
    QStringList addPaths(const QStringList &paths);

    [[nodiscard]] bool isRemovable(int row) const;
    void remove(int row);

    [[nodiscard]] QList<PlayerRef> chosen() const;

    /// Ticks these and no others. Those whose files are gone are left out.
    void choose(const QList<PlayerRef> &bots);

signals:
    void chosenChanged();

private:
    struct Entry
    {
        PlayerRef bot;
        bool isChosen = true;
    };

    [[nodiscard]] QList<PlayerRef> all() const;
    void emitChosenChanged();
    void add(const PlayerRef &bot);

    QList<Entry> m_entries;
    bool m_hasDefaultTicks = true;
};

} // namespace jokenpo
