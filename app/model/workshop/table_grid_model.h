#pragma once

#include "model/workshop/table_draft.h"

#include <QAbstractTableModel>

namespace jokenpo {

/// The words and numbers in a draft's cells. The first round is a part of its own, because its
/// columns may differ from those of the other rows.
class TableGridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum class Part : std::uint8_t { Rows, FirstRound };

    TableGridModel(const TableDraft &draft, Part part, QObject *parent = nullptr);

    [[nodiscard]] TableShape shape() const { return m_shape; }

    /// The number by which the draft knows this row.
    [[nodiscard]] int draftRow(int row) const;

    /// "Rock 50%, Paper 50%, Scissors 0%".
    [[nodiscard]] QString rowSummary(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString rowName(int row) const;
    [[nodiscard]] QString percent(int row, int column) const;
    void onDraftChanged();

    const TableDraft &m_draft;
    Part m_part;
    TableShape m_shape;
};

} // namespace jokenpo
