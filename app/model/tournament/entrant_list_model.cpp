#include "model/tournament/entrant_list_model.h"

#include "players/namesakes.h"

#include <QFileInfo>

namespace jokenpo {
namespace {

/// A student's new entry with the file that the old one had, unless new work has settled which file
/// is the bot.
PlayerRef withEarlierPick(const PlayerRef &fresh, const PlayerRef &earlier)
{
    const Submission *now = fresh.submission();
    const Submission *before = earlier.submission();
    if (!now || !before || !now->candidates.contains(before->file))
        return fresh;
    const bool mayBeSame = !before->hasFiles() || before->digest == now->digest;
    return mayBeSame || now->problem ? fresh.withFile(before->file) : fresh;
}

bool isOtherWork(const Submission *now, const Submission *before)
{
    return now && before && before->hasFiles() && before->digest != now->digest;
}

bool fileIsGone(const PlayerRef &bot)
{
    if (bot.botInfo() || bot.submission())
        return false;
    return !QFileInfo(bot.program() ? bot.program()->file() : bot.location()).isFile();
}

} // namespace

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
    const Entry &entry = m_entries[index.row()];
    const Submission *submission = entry.bot.submission();
    switch (role) {
    case Qt::DisplayRole:
        return displayNameAmong(entry.bot, all());
    case Qt::ToolTipRole:
        return entry.bot.description();
    case Qt::AccessibleDescriptionRole:
        return QStringList{data(index, fileRole).toString(), problemOf(entry)}.join(u' ').trimmed();
    case Qt::CheckStateRole:
        return entry.isChosen ? Qt::Checked : Qt::Unchecked;
    case fileRole:
        return submission ? submission->file : QString();
    case problemRole:
        return problemOf(entry);
    case candidatesRole:
        return submission ? submission->candidates : QStringList();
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
    finishEdit();
    return true;
}

QStringList EntrantListModel::add(const QList<PlayerRef> &bots)
{
    QStringList replaced;
    if (bots.isEmpty())
        return replaced;
    for (Entry &entry : m_entries) {
        entry.isLatest = false;
        entry.isChosen = entry.isChosen && !(m_hasDefaultTicks && entry.bot.botInfo());
    }
    for (const PlayerRef &bot : bots) {
        Entry &entry = insert(bot);
        if (isOtherWork(bot.submission(), entry.bot.submission()))
            replaced << entry.bot.student();
        entry = {.bot = withEarlierPick(bot, entry.bot), .isLatest = true};
    }
    // One bot alone could not start, so the built-in bots play it until others join.
    m_hasDefaultTicks = std::ranges::count_if(m_entries, &Entry::isChosen) < 2;
    for (Entry &entry : m_entries)
        entry.isChosen = entry.isChosen || (m_hasDefaultTicks && entry.bot.botInfo());
    finishEdit();
    return replaced;
}

bool EntrantListModel::hasEarlierTicks() const
{
    const auto latest = std::ranges::find_if(m_entries, &Entry::isLatest);
    return latest != m_entries.end() && !m_hasDefaultTicks
           && (!latest->bot.submission() || std::ranges::count_if(m_entries, &Entry::isLatest) > 1)
           && std::ranges::any_of(
               m_entries, [](const Entry &entry) { return entry.isChosen && !entry.isLatest; });
}

void EntrantListModel::untickEarlier()
{
    for (Entry &entry : m_entries)
        entry.isChosen = entry.isChosen && entry.isLatest;
    finishEdit();
}

int EntrantListModel::rowToShow() const
{
    const auto first = std::ranges::min_element(m_entries, {}, [this](const Entry &entry) {
        return std::pair(!entry.isLatest, problemOf(entry).isEmpty());
    });
    return static_cast<int>(first - m_entries.begin());
}

void EntrantListModel::pickFile(int row, const QString &candidate)
{
    Entry &entry = m_entries[row];
    entry.bot = entry.bot.withFile(candidate);
    entry.startUpFault.reset();
    emit dataChanged(index(row), index(row));
    emit edited();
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
    finishEdit();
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
    const bool isSameChoice = bots == chosen();
    beginResetModel();
    // Students go with their tournament. Otherwise every class that was ever opened would pile up.
    m_entries.removeIf([&](const Entry &entry) {
        return entry.bot.submission() && !isSameChoice && !bots.contains(entry.bot);
    });
    for (Entry &entry : m_entries)
        entry = {.bot = entry.bot, .isChosen = false};
    endResetModel();
    for (const PlayerRef &bot : bots) {
        if (!fileIsGone(bot))
            insert(bot) = {bot.reread()};
    }
    m_hasDefaultTicks =
        std::ssize(builtInBots()) == bots.size() && std::ranges::all_of(bots, &PlayerRef::botInfo);
    emitAllChanged();
}

void EntrantListModel::restoreFiles(const QList<PlayerRef> &students)
{
    for (const PlayerRef &fresh : students) {
        const Submission *found = fresh.submission();
        if (!found)
            continue;
        Entry *entry = find(fresh);
        const Submission *stored = entry ? entry->bot.submission() : nullptr;
        if (!stored)
            insert(fresh).isChosen = false;
        else if (!stored->hasFiles() && stored->source == found->source)
            entry->bot = withEarlierPick(fresh, entry->bot);
    }
    tellNamesakesApart();
    emitAllChanged();
}

void EntrantListModel::setVariant(Variant variant)
{
    if (variant == m_variant)
        return;
    m_variant = variant;
    emitAllChanged();
}

void EntrantListModel::setStartUpFaults(const Plan &plan, const Roster &roster)
{
    for (int entrant = 0; entrant < std::ssize(roster); ++entrant) {
        const PlayerRef &bot = plan.entrants[entrant];
        if (Entry *entry = find(bot); entry && entry->bot == bot && bot.program())
            entry->startUpFault = roster[entrant].fault;
    }
    emitAllChanged();
}

QList<PlayerRef> EntrantListModel::all() const
{
    QList<PlayerRef> bots;
    for (const Entry &entry : m_entries)
        bots << entry.bot;
    return bots;
}

QString EntrantListModel::problemOf(const Entry &entry) const
{
    if (const std::optional<Fault> fault = entry.bot.knownFault(m_variant))
        return fault->reason();
    return entry.startUpFault ? entry.startUpFault->reason() : QString();
}

EntrantListModel::Entry *EntrantListModel::find(const PlayerRef &bot)
{
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry &entry) { return entry.bot.hasSourceOf(bot); });
    return found == m_entries.end() ? nullptr : &*found;
}

/// Returns the entry of the same file or student, as it is, if there is one.
EntrantListModel::Entry &EntrantListModel::insert(const PlayerRef &bot)
{
    if (Entry *known = find(bot))
        return *known;
    const int row = rowCount() - static_cast<int>(builtInBots().size());
    beginInsertRows({}, row, row);
    m_entries.insert(row, {bot});
    endInsertRows();
    return m_entries[row];
}

void EntrantListModel::tellNamesakesApart()
{
    // A namesake who does not play, such as from another assignment, changes no name in the grades.
    const QList<PlayerRef> amongAll = withNamesakesToldApart(all());
    QList<PlayerRef> amongChosen = withNamesakesToldApart(chosen());
    for (qsizetype row = 0; row < m_entries.size(); ++row)
        m_entries[row].bot = m_entries[row].isChosen ? amongChosen.takeFirst() : amongAll[row];
}

void EntrantListModel::finishEdit()
{
    tellNamesakesApart();
    emitAllChanged();
    emit edited();
}

void EntrantListModel::emitAllChanged()
{
    emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace jokenpo
