#pragma once

#include "cli/job.h"

#include <QDir>

namespace jokenpo::cli {

/// The folder of --keep. It holds the last tournament and its compiled bots, so that a later run
/// plays only the matches of late and corrected entrants.
class KeptTournament
{
    Q_DECLARE_TR_FUNCTIONS(KeptTournament)

public:
    /// Throws UsageError if the plan is too large: every match is held in memory.
    static void requireFits(const Plan &plan);

    /// Reads what the folder holds, if anything. Throws Error if that is damaged.
    KeptTournament(const QString &folder, const Progress &progress);

    [[nodiscard]] std::optional<Seed> seed() const { return m_seed; }
    [[nodiscard]] QString buildFolder() const;

    /// Each student whose files have not changed gets the file that played last time.
    [[nodiscard]] QList<PlayerRef> withEarlierPicks(QList<PlayerRef> entrants) const;

    /// Does what Job::run() does, but plays only the matches that are not stored, and stores the
    /// results, also as they come. An unfinished tournament is stored only if it goes on from the
    /// stored one, or has more matches.
    Results run(Job &job, const Plan &plan, const std::function<void(const MatchRecord &)> &onMatch,
                Console &console);

private:
    [[nodiscard]] QString path() const;
    void attach(Runner &runner);
    void saveUnfinished(Runner &runner);

    QDir m_folder;
    std::optional<Archive> m_earlier;
    std::optional<Seed> m_seed;
    qsizetype m_earlierMatches = 0;

    Archive m_archive;
    qint64 m_reused = 0;
    qsizetype m_storedUnfinished = 0; ///< A number of matches.
    std::optional<Error> m_saveError;
};

} // namespace jokenpo::cli
