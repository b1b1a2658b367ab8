#include "model/tournament/entrant_list_model.h"

#include "players/bot_lookup.h"
#include "text/error.h"

#include <QFileInfo>

namespace jokenpo {

EntrantListModel::EntrantListModel(QObject *parent)
    : QAbstractListModel(parent)
{
    for (const BotInfo &bot : builtInBots())
        m_entries << Entry{PlayerRef::builtIn(bot.id)};
}

int EntrantListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant EntrantListModel::data(const QModelIndex &index, int role) const
{
    const PlayerRef &bot = m_entries[index.row()].bot;
    switch (role) {
    case Qt::DisplayRole:
        return bot.displayNameAmong(all());
    case Qt::ToolTipRole:
        return bot.description();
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
    m_hasDefaultTicks = false;
    emit dataChanged(index, index, {role});
    emit chosenChanged();
    return true;
}

QStringList EntrantListModel::addPaths(const QStringList &paths)
{
    QStringList problems;
    for (const QString &path : paths) {
        try {
            const BotLookup found = BotLookup::ofPath(path);
            if (!found.warning.isEmpty())
                problems << found.warning;
            for (const PlayerRef &bot : found.bots)
                add(bot);
        } catch (const Error &error) {
            problems << error.message;
        }
    }
    emitChosenChanged();
    return problems;
}

bool EntrantListModel::isRemovable(int row) const
{
    return row >= 0 && row < rowCount() && !m_entries[row].bot.botInfo();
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

QList<PlayerRef> EntrantListModel::chosen() const
{
    QList<PlayerRef> bots;
    for (const Entry &entry : m_entries) {
        if (entry.isChosen)
            bots << entry.bot;
    }
    return bots;
}

void EntrantListModel::choose(const QList<PlayerRef> &bots)
{
    if (bots == chosen())
        return;
    for (const PlayerRef &bot : bots) {
        if (QFileInfo(bot.location()).isFile())
            add(bot.reread());
    }
    for (Entry &entry : m_entries) {
        entry.isChosen = std::ranges::any_of(
            bots, [&](const PlayerRef &bot) { return bot.hasSourceOf(entry.bot); });
    }
    m_hasDefaultTicks = true;
    emitChosenChanged();
}

QList<PlayerRef> EntrantListModel::all() const
{
    QList<PlayerRef> bots;
    for (const Entry &entry : m_entries)
        bots << entry.bot;
    return bots;
}

void EntrantListModel::emitChosenChanged()
{
    emit dataChanged(index(0), index(rowCount() - 1));
    emit chosenChanged();
}

void EntrantListModel::add(const PlayerRef &bot)
{
    const bool unticksOthers = std::exchange(m_hasDefaultTicks, false);
    bool isKnown = false;
    for (Entry &entry : m_entries) {
        if (entry.bot.hasSourceOf(bot)) {
            isKnown = true;
            entry = {bot};
        } else if (unticksOthers) {
            entry.isChosen = false;
        }
    }
    if (isKnown)
        return;
    const int row = rowCount() - static_cast<int>(builtInBots().size());
    beginInsertRows({}, row, row);
    m_entries.insert(row, {bot});
    endInsertRows();
}

} // namespace jokenpo
