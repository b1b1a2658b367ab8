#include "model/tournament/entrant_list_model.h"

#include "text/words.h"

#include <QFileInfo>

namespace jokenpo {

EntrantListModel::EntrantListModel(QObject *parent)
    : QAbstractListModel(parent)
{
    for (const BotInfo &bot : builtInBots())
        m_entries << Entry{{&bot, {}}};
}

int EntrantListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant EntrantListModel::data(const QModelIndex &index, int role) const
{
    const BotRef &bot = m_entries[index.row()].bot;
    switch (role) {
    case Qt::DisplayRole:
        return std::ranges::any_of(m_entries,
                                   [&](const Entry &other) { return bot.isNamesakeOf(other.bot); })
                   ? bot.labelWithFolder()
                   : bot.label();
    case Qt::ToolTipRole:
        return bot.builtIn ? Words::translated(bot.builtIn->description) : bot.program;
    case Qt::CheckStateRole:
        return m_entries[index.row()].isChosen ? Qt::Checked : Qt::Unchecked;
    default:
        return {};
    }
}

Qt::ItemFlags EntrantListModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid());
}

bool EntrantListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole)
        return false;
    m_entries[index.row()].isChosen = value.toInt() == Qt::Checked;
    m_isUntouched = false;
    emit dataChanged(index, index, {role});
    emit chosenChanged();
    return true;
}

QStringList EntrantListModel::addPaths(const QStringList &paths)
{
    QStringList problems;
    for (const QString &path : paths) {
        const BotLookup found = BotLookup::ofPath(path);
        if (!found.problem.isEmpty())
            problems << found.problem;
        for (const BotRef &bot : found.bots)
            add(bot);
    }
    announceTicks();
    return problems;
}

bool EntrantListModel::isRemovable(int row) const
{
    return row >= 0 && row < rowCount() && !m_entries[row].bot.builtIn;
}

void EntrantListModel::remove(int row)
{
    if (!isRemovable(row))
        return;
    beginRemoveRows({}, row, row);
    m_entries.removeAt(row);
    endRemoveRows();
    emit chosenChanged();
}

QList<BotRef> EntrantListModel::chosen() const
{
    QList<BotRef> bots;
    for (const Entry &entry : m_entries) {
        if (entry.isChosen)
            bots << entry.bot;
    }
    return bots;
}

void EntrantListModel::choose(const QList<BotRef> &bots)
{
    if (bots == chosen())
        return;
    for (const BotRef &bot : bots) {
        if (QFileInfo(bot.program).isFile())
            add(bot);
    }
    for (Entry &entry : m_entries)
        entry.isChosen = bots.contains(entry.bot);
    m_isUntouched = true;
    announceTicks();
}

void EntrantListModel::announceTicks()
{
    emit dataChanged(index(0), index(rowCount() - 1));
    emit chosenChanged();
}

void EntrantListModel::add(const BotRef &bot)
{
    const bool replacesField = std::exchange(m_isUntouched, false);
    bool isKnown = false;
    for (Entry &entry : m_entries) {
        isKnown |= entry.bot == bot;
        entry.isChosen = entry.bot == bot || (entry.isChosen && !replacesField);
    }
    if (isKnown)
        return;
    const int row = rowCount() - static_cast<int>(builtInBots().size());
    beginInsertRows({}, row, row);
    m_entries.insert(row, {bot});
    endInsertRows();
}

} // namespace jokenpo
