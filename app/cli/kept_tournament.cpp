#include "cli/kept_tournament.h"

#include "platform/save_file.h"

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

void KeptTournament::requireFits(const Plan &plan)
{
    if (!Archive::canHold(plan)) {
        throw UsageError{
            tr("--keep stores at most %L1 matches and %L2 rounds. Play fewer, or leave "
               "it out.")
                .arg(Archive::maxMatches)
                .arg(Archive::maxRoundsInAll)};
    }
}

KeptTournament::KeptTournament(const QString &folder, const Progress &progress)
    : m_folder(folder)
{
    QFile file(path());
    if (!file.exists())
        return;
    const QString shown = QDir::toNativeSeparators(path());
    if (!file.open(QIODevice::ReadOnly))
        throw Error{tr("Could not read '%1': %2").arg(shown, file.errorString())};
    m_earlier = Archive::fromBytes(file.readAll(), progress);
    if (!m_earlier) {
        throw Error{tr("'%1' is damaged, or is not a kept tournament. It was left as it is. Delete "
                       "it to play every match again, or give --keep another folder.")
                        .arg(shown)};
    }
    m_seed = m_earlier->plan.seed;
    m_earlierMatches = m_earlier->records.size();
}

QString KeptTournament::path() const
{
    return m_folder.filePath(u"tournament.dat"_s);
}

QString KeptTournament::buildFolder() const
{
    return m_folder.filePath(u"builds"_s);
}

QList<PlayerRef> KeptTournament::withEarlierPicks(QList<PlayerRef> entrants) const
{
    if (!m_earlier)
        return entrants;
    for (PlayerRef &bot : entrants) {
        for (int index = 0; bot.submission() && index < m_earlier->plan.size(); ++index) {
            const PlayerRef &earlier = m_earlier->plan.entrants[index];
            if (!earlier.hasSourceOf(bot) || earlier.submission()->problem)
                continue;
            const PlayerRef picked = bot.withFile(earlier.submission()->file);
            if (digestOfBot(picked) == m_earlier->roster[index].digest)
                bot = picked;
        }
    }
    return entrants;
}

Results KeptTournament::run(Job &job, const Plan &plan,
                            const std::function<void(const MatchRecord &)> &onMatch,
                            Console &console)
{
    Results results;
    try {
        results = job.run(plan, onMatch, [this](Runner &runner) { attach(runner); });
    } catch (const Error &) {
        if (m_saveError)
            console.warn(m_saveError->message);
        if (m_storedUnfinished > 0)
            console.warn(tr("Matches stored for the next run: %L1.").arg(m_storedUnfinished));
        throw;
    }
    saveFile(path(), m_archive.toBytes());
    console.warn(tr("Matches kept from the last run: %L1. Played now: %L2.")
                     .arg(m_reused)
                     .arg(plan.matchCount() - m_reused));
    if (m_reused == 0 && m_earlierMatches > 0)
        console.warn(tr("A match is kept only if the seed, the options and all that its bots can "
                        "read are unchanged. Without isolation, a single file can read anything."));
    return results;
}

void KeptTournament::attach(Runner &runner)
{
    m_archive.plan = runner.plan();
    if (m_earlier)
        runner.reuse(*std::move(m_earlier));
    m_earlier.reset();
    QObject::connect(&runner, &Runner::rosterReady, &runner, [this, &runner](const Roster &roster) {
        m_archive.roster = roster;
        m_reused = runner.matchesReused();
    });
    QObject::connect(&runner, &Runner::matchPlayed, &runner,
                     [this](const MatchRecord &record) { m_archive.add(record); });
    QObject::connect(&runner, &Runner::checkpointDue, &runner,
                     [this, &runner] { saveUnfinished(runner); });
    QObject::connect(&runner, &Runner::finished, &runner, [this, &runner](bool isComplete) {
        if (!isComplete)
            saveUnfinished(runner);
    });
}

void KeptTournament::saveUnfinished(Runner &runner)
{
    Archive soFar = m_archive;
    for (const MatchRecord &record : runner.undelivered())
        soFar.add(record);
    if (soFar.records.size() <= (m_reused > 0 ? m_reused : m_earlierMatches))
        return;
    try {
        saveFile(path(), soFar.toBytes());
        m_storedUnfinished = soFar.records.size();
        m_saveError.reset();
    } catch (const Error &error) {
        // The tournament goes on, as the disk may have room again by its end.
        m_saveError = error;
    }
}

} // namespace jokenpo::cli
