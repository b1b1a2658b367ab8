#pragma once

#include <QAbstractTableModel>

namespace jokenpo {

class TournamentModel;

/// Everybody against everybody, in the order of the standings. A cell holds the mean points that
/// its row made in a match against its column.
class CrossTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    /// How far the row came out ahead of the column, from -1 to 1. Null where they have not met.
    static constexpr int leadRole = Qt::UserRole;

    /// Whether the row forfeited a match against the column.
    static constexpr int forfeitRole = Qt::UserRole + 1;

    explicit CrossTableModel(const TournamentModel &tournament, QObject *parent = nullptr);

    void refresh();

    /// The entrant in a row, or in the column of that number.
    [[nodiscard]] int entrantAt(int section) const { return m_order[section]; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] double lead(int one, int two) const;
    [[nodiscard]] double meanPoints(int entrant, int opponent) const;

    const TournamentModel &m_tournament;
    QList<int> m_order;
    QStringList m_names;
};

} // namespace jokenpo
