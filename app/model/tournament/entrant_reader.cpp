#include "model/tournament/entrant_reader.h"

#include "players/bot_lookup.h"
#include "players/submissions/file_names.h"

#include <QDir>

namespace jokenpo {

EntrantReader::EntrantReader(EntrantListModel &entrants, const Task &opening, QObject *parent)
    : QObject(parent)
    , m_entrants(entrants)
    , m_opening(opening)
{
    // Queued, because a task hands over its result only after this signal.
    connect(&opening, &Task::runningChanged, this, &EntrantReader::startNext, Qt::QueuedConnection);
}

void EntrantReader::add(const QStringList &paths, Trials trials, const Owners &owners)
{
    m_waiting.push_back({paths, trials, {{paths.value(0), owners}}});
    startNext();
}

void EntrantReader::restoreFiles()
{
    QStringList sources;
    QMap<QString, Owners> owners;
    for (const PlayerRef &bot : m_entrants.chosen()) {
        const Submission *submission = bot.submission();
        if (!submission || submission->hasFiles())
            continue;
        sources << submission->source;
        for (const QString &part : submission->assignedParts)
            owners[submission->source][part] << submission->bareName();
    }
    sources.removeDuplicates();
    if (sources.isEmpty())
        return;
    // Another tournament's students are no longer listed, and must not come back.
    std::erase_if(m_waiting, [](const Job &job) { return job.isRestoring; });
    m_waiting.push_front({.paths = sources, .owners = owners, .isRestoring = true});
    startNext();
}

EntrantReader::Found EntrantReader::read(const Job &job, const QList<PlayerRef> &entered,
                                         const Progress &progress)
{
    const QStringList &paths = job.paths;
    Found found;
    const double share = 1.0 / static_cast<double>(paths.size());
    for (int index = 0; index < paths.size(); ++index) {
        const Result<BotLookup> lookup = attempt([&] {
            try {
                return BotLookup::ofPath(paths[index],
                                         progress.step(index * share, (index + 1) * share),
                                         entered + found.bots, job.owners.value(paths[index]));
            } catch (const UnknownLayout &layout) {
                found.unknown << layout;
                throw Error{tr("'%1' was not added, as it is not known whose its files are.")
                                .arg(QDir(layout.source).dirName())};
            }
        });
        if (lookup)
            found.bots << lookup->bots;
        found.problems << (lookup ? lookup->warning : lookup.error().message);
        found.hasFailed = found.hasFailed || !lookup;
    }
    found.problems.removeAll(QString());
    return found;
}

QString EntrantReader::reportOf(const Found &found, const QList<PlayerRef> &before,
                                const QStringList &replaced)
{
    const auto count = [&](const auto &isOne) {
        return static_cast<int>(std::ranges::count_if(found.bots, isOne));
    };
    const int students = count([&](const PlayerRef &bot) {
        return bot.submission()
               && std::ranges::none_of(before, std::bind_front(&PlayerRef::hasSourceOf, &bot));
    });

    QStringList sentences;
    if (students > 0)
        sentences << tr("Added %Ln student(s).", nullptr, students);
    else if (count([](const PlayerRef &bot) { return !bot.submission(); }) > 0)
        sentences << tr("Added.");
    if (!replaced.isEmpty())
        sentences << tr("Replaced the earlier submission of: %1.").arg(shortList(replaced));
    if (count([](const PlayerRef &bot) { return bot.program() && !bot.submission(); }) > 0)
        sentences << tr("When isolated, a bot entered as a single file sees only itself and the "
                        "source files that it imports.");
    if (found.problems.size() > 1)
        sentences << tr("%Ln item(s) left out.", nullptr, static_cast<int>(found.problems.size()));
    return (sentences + found.problems.mid(0, 1)).join(u' ');
}

void EntrantReader::startNext()
{
    if (m_waiting.empty() || m_task.isRunning() || m_opening.isRunning())
        return;
    const Job job = m_waiting.front();
    m_waiting.pop_front();
    m_task.start(
        tr("Reading the entrants…"),
        [job, entered = m_entrants.all()](const Progress &progress) {
            return read(job, entered, progress);
        },
        [this, job](const Result<Found> &found) {
            Found nothing{.hasFailed = true};
            nothing.problems << found.error().message;
            finish(job, found ? *found : nothing);
        });
}

void EntrantReader::finish(const Job &job, const Found &found)
{
    if (job.isRestoring) {
        const auto isListed = [&](const PlayerRef &bot) {
            return bot.submission() && job.paths.contains(bot.submission()->source);
        };
        if (std::ranges::any_of(m_entrants.chosen(), isListed))
            m_entrants.restoreFiles(found.bots);
    } else {
        const QList<PlayerRef> before = m_entrants.chosen();
        const QStringList replaced = m_entrants.add(found.bots);
        if (found.hasFailed)
            emit failed();
        emit added(reportOf(found, before, replaced),
                   !found.problems.isEmpty() || !replaced.isEmpty());
        if (job.trials == Trials::AtOnce && !found.bots.isEmpty())
            emit trialsWanted();
        for (const UnknownLayout &layout : found.unknown)
            emit ownersNeeded(layout);
    }
    startNext();
    emit finished();
}

} // namespace jokenpo
