#include "model/tournament/cross_table_model.h"

#include "model/tournament/tournament_model.h"
#include "text/words.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace jokenpo {

CrossTableModel::CrossTableModel(const TournamentModel &tournament, QObject *parent)
    : QAbstractTableModel(parent)
    , m_tournament(tournament)
{
    for (const auto signal : {&TournamentModel::started, &TournamentModel::resultsChanged})
        connect(&tournament, signal, this, &CrossTableModel::refresh);
}

void CrossTableModel::refresh()
{
    const bool changesShape = m_tournament.plan().size() != m_order.size();
    if (changesShape)
        beginResetModel();
    m_names = m_tournament.names();
    m_order.clear();
    for (const Standing &row : m_tournament.standings().ranked())
        m_order << row.entrant;
    if (changesShape)
        endResetModel();
    if (m_order.isEmpty())
        return;
    emit dataChanged(index(0, 0), index(rowCount() - 1, rowCount() - 1));
    emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
}

int CrossTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int CrossTableModel::columnCount(const QModelIndex &parent) const
{
    return rowCount(parent);
}

QVariant CrossTableModel::data(const QModelIndex &index, int role) const
{
    const int one = m_order[index.row()];
    const int two = m_order[index.column()];
    if (m_tournament.standings().against(one, two).count == 0)
        return {};
    const double made = meanPoints(one, two);
    const double conceded = meanPoints(two, one);
    switch (role) {
    case Qt::DisplayRole:
        return Words::number(qRound(made));
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole:
        return tr("%1 %2, %3 %4")
            .arg(m_names[one], Words::number(qRound(made)), m_names[two],
                 Words::number(qRound(conceded)));
    case leadRole:
        return lead(one, two);
    case forfeitRole:
        return m_tournament.standings().forfeitsAgainst(one, two) > 0;
    default:
        return {};
    }
}

QVariant CrossTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || section >= m_order.size())
        return {};
    const QString number = Words::number(section + 1);
    return orientation == Qt::Horizontal ? number : number + u"  "_s + m_names[m_order[section]];
}

double CrossTableModel::lead(int one, int two) const
{
    // A bot that forfeited every game is shown as behind, whatever its points.
    const Standings &standings = m_tournament.standings();
    const qint64 games = standings.against(one, two).count;
    if (standings.forfeitsAgainst(one, two) == games)
        return -1;
    if (standings.forfeitsAgainst(two, one) == games)
        return 1;
    return std::tanh((meanPoints(one, two) - meanPoints(two, one))
                     / m_tournament.plan().rules.count);
}

double CrossTableModel::meanPoints(int entrant, int opponent) const
{
    const Sample &points = m_tournament.standings().against(entrant, opponent);
    return static_cast<double>(points.sum) / static_cast<double>(points.count);
}

} // namespace jokenpo
