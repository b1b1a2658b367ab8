#include "cli/kept_tournament.h"

#include "cli/picks.h"
#include "platform/save_file.h"

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

KeptTournament::KeptTournament(const QString &folder, const Progress &progress)
    : m_folder(folder)
{
    QFile file(m_path);
    if (!file.exists())
        return;
    const QString shown = QDir::toNativeSeparators(m_path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error{tr("Could not read '%1': %2").arg(shown, file.errorString())};
    std::optional<Archive> earlier = Archive::fromBytes(file.readAll(), progress);
    if (!earlier) {
        throw Error{tr("'%1' is damaged, or is not a kept tournament. It was left as it is. Delete "
                       "it to play every match again, or give --keep another folder.")
                        .arg(shown)};
    }
    m_earlier = *std::move(earlier);
}

void KeptTournament::applyTo(Plan &plan, const Arguments &arguments) const
{
    plan.buildFolder = m_folder.filePath(u"builds"_s);
    if (!arguments.isSet("seed") && !m_earlier.records.empty())
        plan.seed = m_earlier.plan.seed;

    // Each student whose files have not changed gets the file that played last time.
    for (PlayerRef &bot : plan.entrants) {
        for (int index = 0; bot.submission() && index < m_earlier.plan.size(); ++index) {
            const PlayerRef &earlier = m_earlier.plan.entrants[index];
            if (!earlier.hasSourceOf(bot) || earlier.submission()->problem)
                continue;
            const PlayerRef picked =
                bot.withFile(earlier.submission()->file, earlier.submission()->isPicked);
            if (digestOfBot(picked) == m_earlier.roster[index].digest)
                bot = picked;
        }
    }
    plan.entrants = Picks::apply(arguments.values("pick"), plan.entrants);
}

Results KeptTournament::run(Job &job, const Plan &plan, const Job::MatchHandler &onMatch,
                            Console &console) const
{
    Archive archive{.plan = plan};
    Runner runner(plan, job.threadCount());
    runner.reuse(m_earlier);
    QObject::connect(&runner, &Runner::rosterReady,
                     [&](const Roster &roster) { archive.roster = roster; });
    QObject::connect(&runner, &Runner::matchPlayed,
                     [&](const MatchRecord &record) { archive.add(record); });

    qsizetype stored = 0;
    QString saveProblem;
    const auto saveUnfinished = [&] {
        const Archive soFar = runner.withUndelivered(archive);
        const qint64 reused = runner.matchesReused();
        if (soFar.records.size() <= (reused > 0 ? reused : m_earlier.records.size()))
            return;
        try {
            saveFile(m_path, soFar.toBytes());
            stored = soFar.records.size();
            saveProblem.clear();
        } catch (const Error &error) {
            // The tournament goes on, as the disk may have room again by its end.
            saveProblem = error.message;
        }
    };
    QObject::connect(&runner, &Runner::checkpointDue, saveUnfinished);

    Results results;
    try {
        results = job.run(runner, onMatch);
    } catch (...) {
        saveUnfinished();
        if (!saveProblem.isEmpty())
            console.warn(saveProblem);
        if (stored > 0)
            console.warn(tr("Matches stored for the next run: %L1.").arg(stored));
        throw;
    }

    saveFile(m_path, archive.toBytes());
    console.warn(tr("Matches kept from the last run: %L1. Played now: %L2.")
                     .arg(runner.matchesReused())
                     .arg(plan.matchCount() - runner.matchesReused()));
    if (runner.matchesReused() == 0 && !m_earlier.records.empty())
        console.warn(tr("A match is kept only if the seed, the options and all that its bots can "
                        "read are unchanged. Without isolation, a single file can read anything."));
    return results;
}

} // namespace jokenpo::cli
