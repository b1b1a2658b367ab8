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
    /// Reads what the folder holds, if anything. Throws Error if that is damaged.
    KeptTournament(const QString &folder, const Progress &progress);

    /// Gives the plan the folder's builds, and the stored seed and picks unless the options have
    /// others.
    void applyTo(Plan &plan, const Arguments &arguments) const;
    /// Does what Job::run() does, but plays only the matches that are not stored, and stores the
    /// results, also as they come. An unfinished tournament is stored only if it goes on from the
    /// stored one, or has more matches.
    Results run(Job &job, const Plan &plan, const Job::MatchHandler &onMatch,
                Console &console) const;

private:
    QDir m_folder;
    QString m_path = m_folder.filePath(QStringLiteral("tournament.dat"));
    Archive m_earlier;
};

} // namespace jokenpo::cli
