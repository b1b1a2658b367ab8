#pragma once

#include "tournament/roster.h"

#include <QAbstractListModel>

namespace jokenpo {

/// The bots that may enter a tournament, each with a tick: added ones first, then the built-in
/// ones.
class EntrantListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// The file that plays for a student. Empty for other entrants.
    static constexpr int fileRole = Qt::UserRole;

    /// Why the entrant would forfeit, or could not start in the last tournament. Otherwise empty.
    static constexpr int problemRole = Qt::UserRole + 1;

    /// The files of a student that pickFile() takes.
    static constexpr int candidatesRole = Qt::UserRole + 2;

    explicit EntrantListModel(QObject *parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// Ticks the bots, each in the place of an earlier entry of the same file or student. Other
    /// ticks stay, except those that the built-in bots have at first, or while a bot would be
    /// alone. Returns the students whose files it has replaced with others.
    QStringList add(const QList<PlayerRef> &bots);

    /// Whether any bot is ticked that was not in the last add(), unless that was a single student,
    /// who is surely meant to join them.
    [[nodiscard]] bool hasEarlierTicks() const;
    void untickEarlier();

    /// The row of the first bot of the last add() that has a problem, or else of its first bot.
    [[nodiscard]] int rowToShow() const;

    void pickFile(int row, const QString &candidate);

    [[nodiscard]] bool isRemovable(int row) const;
    void remove(int row);

    [[nodiscard]] QList<PlayerRef> all() const;
    [[nodiscard]] QList<PlayerRef> chosen() const;

    /// Ticks these and no others. A single file that is gone is left out, but a student never is.
    void choose(const QList<PlayerRef> &bots);

    /// Gives the students of a stored tournament their files back, from a new reading of their zip
    /// or folder. Those in it who did not play are listed with no tick.
    void restoreFiles(const QList<PlayerRef> &students);

    void setVariant(Variant variant);
    void setStartUpFaults(const Plan &plan, const Roster &roster);

signals:
    /// The user has changed who plays. choose() and restoreFiles() do not emit it.
    void edited();

private:
    struct Entry
    {
        PlayerRef bot;
        bool isChosen = true;
        bool isLatest = false;
        std::optional<Fault> startUpFault;
    };

    [[nodiscard]] QString problemOf(const Entry &entry) const;
    Entry *find(const PlayerRef &bot);
    Entry &insert(const PlayerRef &bot);
    void tellNamesakesApart();
    void emitAllChanged();
    void finishEdit();

    QList<Entry> m_entries;
    Variant m_variant = Variant::Classic;
    bool m_hasDefaultTicks = true;
};

} // namespace jokenpo
