#include "model/tournament/entrant_list_model.h"

#include "players/namesakes.h"
#include "tournament/earlier_matches.h"

#include <QFileInfo>

namespace jokenpo {
namespace {

/// A student's new entry with the file that the old one had, unless the work is new.
PlayerRef withEarlierPick(const PlayerRef &fresh, const PlayerRef &earlier)
{
    const Submission *now = fresh.submission();
    const Submission *before = earlier.submission();
    if (!now || !before || !now->offers(before->file))
        return fresh;
    const bool mayBeSame = !before->hasFiles() || before->digest == now->digest;
    return mayBeSame ? fresh.withFile(before->file, before->isPicked) : fresh;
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
        return submission ? entry.bot.displayName() : displayNameAmong(entry.bot, all());
    case Qt::ToolTipRole:
        return entry.bot.description();
    case Qt::AccessibleDescriptionRole:
        return (QStringList{data(index, fileRole).toString(), entry.grade} + problemsOf(entry))
            .join(u' ')
            .simplified();
    case Qt::CheckStateRole:
        return entry.isChosen ? Qt::Checked : Qt::Unchecked;
    case fileRole:
        return submission ? submission->file : QString();
    case problemRole:
        return problemsOf(entry).value(0);
    case findingRole:
        return static_cast<int>(findingOf(entry));
    case detailsRole:
        return problemsOf(entry) + remarksOn(entry.status.value_or(BotStatus{}));
    case gradeRole:
        return entry.grade;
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
        if (isOtherWork(bot.submission(), entry.bot.submission())) {
            replaced << entry.bot.student();
            entry.earlier = entry.bot;
        }
        entry = {
            .bot = withEarlierPick(bot, entry.bot), .isLatest = true, .earlier = entry.earlier};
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
        return std::pair(!entry.isLatest, findingOf(entry) < Finding::Flagged);
    });
    return static_cast<int>(first - m_entries.begin());
}

void EntrantListModel::pickFile(int row, const QString &candidate)
{
    replaceBot(row, m_entries[row].bot.withFile(candidate, true));
}

bool EntrantListModel::awaitsDecision(int row) const
{
    const Entry &entry = m_entries[row];
    const std::optional<Fault> fault = faultOf(entry);
    const Submission *submission = entry.bot.submission();
    return submission && !submission->file.isEmpty()
           && !Grade::whyWithhold(entry.bot, fault).isEmpty()
           && Grade::whyWithhold(entry.bot.withFile(submission->file, true), fault).isEmpty();
}

void EntrantListModel::takeBack(int row)
{
    if (const std::optional<PlayerRef> earlier = std::exchange(m_entries[row].earlier, {}))
        replaceBot(row, *earlier);
}

void EntrantListModel::replaceBot(int row, const PlayerRef &bot)
{
    Entry &entry = m_entries[row];
    if (digestOfBot(bot) != digestOfBot(entry.bot))
        entry.status.reset();
    entry.bot = bot;
    entry.grade.clear();
    finishEdit();
}

QList<PlayerRef> EntrantListModel::toRead(int row) const
{
    const auto hasFiles = [](const PlayerRef &bot) {
        return bot.submission() && bot.submission()->hasFiles();
    };
    const PlayerRef &own = m_entries[row].bot;
    if (!hasFiles(own))
        return {};
    const QList<PlayerRef> others = chosen();
    const auto twin =
        std::ranges::find(others, sameWorkAs(own, others).value(0), &PlayerRef::student);
    return twin != others.end() && hasFiles(*twin) ? QList{own, *twin} : QList{own};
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

QList<PlayerRef> EntrantListModel::chosenPrograms(bool onlyUntried) const
{
    QList<PlayerRef> bots;
    for (const Entry &entry : m_entries) {
        const bool canRun =
            entry.bot.program()
            && (!entry.bot.submission() || !entry.bot.submission()->candidates.isEmpty());
        if (entry.isChosen && canRun
            && (!onlyUntried || findingOf(entry) == Finding::Untried
                || (!entry.status && findingOf(entry) == Finding::Flagged)))
            bots << entry.bot;
    }
    return bots;
}

int EntrantListModel::countChosen(Finding finding) const
{
    return static_cast<int>(std::ranges::count_if(m_entries, [&](const Entry &entry) {
        return entry.isChosen && findingOf(entry) == finding;
    }));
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
        entry = {
            .bot = entry.bot, .isChosen = false, .status = entry.status, .earlier = entry.earlier};
    endResetModel();
    for (const PlayerRef &bot : bots) {
        if (fileIsGone(bot))
            continue;
        Entry &entry = insert(bot);
        entry.bot = bot.reread();
        entry.isChosen = true;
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
        else if (stored->source != found->source && found->hasFiles() && !entry->earlier)
            entry->earlier = fresh;
    }
    tellNamesakesApart();
    emitAllChanged();
}

void EntrantListModel::setVariant(Variant variant)
{
    if (variant == m_variant)
        return;
    m_variant = variant;
    for (Entry &entry : m_entries)
        entry.status.reset();
    emitAllChanged();
}

void EntrantListModel::setChecked(const PlayerRef &entrant, const CheckedBot &result)
{
    Entry *entry = find(entrant);
    const Submission *now = entry ? entry->bot.submission() : nullptr;
    // A namesake may have changed the student's name meanwhile, and nothing else.
    if (!entry || entry->bot != (now ? entrant.withStudent(now->student, *now) : entrant))
        return;
    if (!result.isBot) {
        remove(static_cast<int>(entry - m_entries.data()));
        return;
    }
    const bool changesPlan = result.bot.location() != entrant.location();
    entry->bot = now ? result.bot.withStudent(now->student, *now) : result.bot;
    entry->status = result.status;
    emitAllChanged();
    if (changesPlan)
        emit edited();
}

void EntrantListModel::setResults(std::span<const GradeRow> rows)
{
    for (const GradeRow &row : rows) {
        Entry *entry = find(row.bot);
        if (!entry || entry->bot.location() != row.bot.location())
            continue;
        entry->grade = row.grade.text();
        if (row.bot.program() && !row.startup.digest.isEmpty()) {
            BotStatus &status = entry->status.emplace(row.startup);
            status.fault =
                row.startup.firstFault() ? row.startup.firstFault() : row.standing.firstFault;
        }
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

std::optional<Fault> EntrantListModel::faultOf(const Entry &entry) const
{
    if (entry.bot.needsTrial())
        return std::nullopt;
    const std::optional<Fault> known = entry.bot.knownFault(m_variant);
    return known || !entry.status ? known : entry.status->fault;
}

QStringList EntrantListModel::problemsOf(const Entry &entry) const
{
    const std::optional<Fault> fault = faultOf(entry);
    const Submission *submission = entry.bot.submission();
    QStringList problems =
        flagsOf(entry.bot, fault,
                m_chosenByWork.value(submission ? submission->fingerprint() : QByteArray()));
    if (fault)
        problems.prepend(fault->reason());
    return problems;
}

EntrantListModel::Finding EntrantListModel::findingOf(const Entry &entry) const
{
    if (faultOf(entry))
        return Finding::Fails;
    if (!problemsOf(entry).isEmpty())
        return Finding::Flagged;
    if (entry.bot.program())
        return entry.status ? Finding::Plays : Finding::Untried;
    return entry.bot.submission() ? Finding::Plays : Finding::None;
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
    m_chosenByWork.clear();
    for (const Entry &entry : std::as_const(m_entries)) {
        if (entry.isChosen && entry.bot.submission())
            m_chosenByWork[entry.bot.submission()->fingerprint()] << entry.bot;
    }
    emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace jokenpo
