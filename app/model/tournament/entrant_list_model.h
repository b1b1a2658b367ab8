#pragma once

#include "external/bot_ref.h"

#include <QAbstractListModel>

namespace jokenpo {

/// The bots that may enter a tournament, each with a tick: added files first, then the catalogue.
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
    /// The first bots added take the place of the field, unless that was ticked by hand.
    QStringList addPaths(const QStringList &paths);

    [[nodiscard]] bool isRemovable(int row) const;
    void remove(int row);

    [[nodiscard]] QList<BotRef> chosen() const;

    /// Ticks these and no others. Those whose files are gone are left out.
    void choose(const QList<BotRef> &bots);

signals:
    void chosenChanged();

private:
    struct Entry
    {
        BotRef bot;
        bool isChosen = true;
    };

    void announceTicks();
    void add(const BotRef &bot);

    QList<Entry> m_entries;
    bool m_isUntouched = true;
};

} // namespace jokenpo
