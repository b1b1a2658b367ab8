#include "model/tournament/standings_model.h"

#include "tournament/report.h"

namespace jokenpo {
namespace {

QVariant alignmentOf(int column)
{
    return (Qt::AlignVCenter | (column == StandingsText::Name ? Qt::AlignLeft : Qt::AlignRight))
        .toInt();
}

} // namespace

void StandingsModel::display(const Standings &standings, const QStringList &names)
{
    // A reset would cost the view its selection at every update.
    std::vector<Standing> rows = standings.ranked();
    const bool changesShape = rows.size() != m_rows.size();
    if (changesShape)
        beginResetModel();
    m_rows = std::move(rows);
    m_names = names;
    if (changesShape)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int StandingsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int StandingsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : StandingsText::ColumnCount;
}

QVariant StandingsModel::data(const QModelIndex &index, int role) const
{
    const Standing &row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return StandingsText::cell(row, m_names, index.column());
    if (role == Qt::ToolTipRole)
        return row.firstFault ? StandingsText::forfeitNote(row, m_names) : m_names[row.entrant];
    return role == Qt::TextAlignmentRole ? alignmentOf(index.column()) : QVariant();
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    // Initials leave the names room in a small window.
    const bool isCount = section >= StandingsText::Won && section <= StandingsText::Lost;
    if (role == Qt::DisplayRole && section == StandingsText::WonByForfeit)
        return StandingsText::tr("By forfeit", "a narrow column of wins");
    if (role == Qt::DisplayRole && section == StandingsText::Forfeits)
        return StandingsText::tr("Forfeits", "a narrow column of losses");
    if (role == Qt::DisplayRole && isCount)
        return StandingsText::heading(section).left(1);
    if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole
        || (role == Qt::ToolTipRole && isCount))
        return StandingsText::heading(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace jokenpo
