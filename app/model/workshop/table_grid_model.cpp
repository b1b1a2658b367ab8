#include "model/workshop/table_grid_model.h"

#include "text/table_text.h"
#include "text/words.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

TableGridModel::TableGridModel(const TableDraft &draft, Part part, QObject *parent)
    : QAbstractTableModel(parent)
    , m_draft(draft)
    , m_part(part)
    , m_shape(draft.shapeOf(draftRow(0)))
{
    connect(&draft, &TableDraft::changed, this, &TableGridModel::onDraftChanged);
}

int TableGridModel::draftRow(int row) const
{
    return m_part == Part::FirstRound ? TableDraft::firstRound : row;
}

QString TableGridModel::rowSummary(int row) const
{
    QStringList cells;
    for (int column = 0; column < columnCount(); ++column)
        cells << TableText::columnName(m_shape, column) + u' ' + percent(row, column);
    return cells.join(", "_L1);
}

int TableGridModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_shape.rowCount();
}

int TableGridModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_shape.columnCount();
}

QVariant TableGridModel::data(const QModelIndex &index, int role) const
{
    // A view may be told of the draft's new shape before this model is, and ask for an old cell.
    if (!index.isValid() || m_shape != m_draft.shapeOf(draftRow(0)))
        return {};
    if (role == Qt::DisplayRole)
        return percent(index.row(), index.column());
    if (role != Qt::AccessibleTextRole)
        return {};
    const int tickets = m_draft.tickets(draftRow(index.row()), index.column());
    //: A row's name, a column's name, a percentage and a number.
    return tr("%1. %2: %3. Tickets: %4.")
        .arg(rowName(index.row()), TableText::columnName(m_shape, index.column()),
             percent(index.row(), index.column()), Words::number(tickets));
}

QVariant TableGridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isColumn = orientation == Qt::Horizontal;
    if (role != Qt::DisplayRole || section < 0
        || section >= (isColumn ? columnCount() : rowCount()))
        return {};
    return isColumn ? TableText::columnName(m_shape, section) : rowName(section);
}

QString TableGridModel::rowName(int row) const
{
    return m_part == Part::FirstRound ? tr("First round")
                                      : TableText::rowName(m_shape, row, TableText::Owner::Reader);
}

QString TableGridModel::percent(int row, int column) const
{
    return Words::percent(m_draft.share(draftRow(row), column));
}

void TableGridModel::onDraftChanged()
{
    const TableShape shape = m_draft.shapeOf(draftRow(0));
    if (shape == m_shape) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_shape = shape;
    endResetModel();
}

} // namespace jokenpo
