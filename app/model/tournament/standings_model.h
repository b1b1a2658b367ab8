#pragma once

#include "tournament/standings.h"

#include <QAbstractTableModel>

namespace jokenpo {

/// Standings for a table view, in the columns of StandingsText.
class StandingsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void display(const Standings &standings, const QStringList &names);
    [[nodiscard]] int entrantAt(int row) const { return m_rows.at(row).entrant; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    std::vector<Standing> m_rows;
    QStringList m_names;
};

} // namespace jokenpo
