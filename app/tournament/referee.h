#pragma once

#include "platform/output_folder.h"
#include "tournament/match_record.h"
#include "tournament/roster.h"
#include "tournament/run_control.h"

#include <map>

namespace jokenpo {

/// Starts a plan's entrants and plays their matches. Its calls block, and throw Error if the
/// computer cannot run a bot. Several threads may call it at once, unless the plan keeps Java
/// players.
class Referee
{
public:
    Referee(const Plan &plan, const Schedule &schedule, const RunControl &control);

    /// Compiles an entrant if need be. Unless its status is `known`, it is then started and ended,
    /// to learn its name and whether it runs. It plays the rubric's matches that are not known.
    /// Call it once for each entrant, before any match.
    RosterEntry enter(int entrant, const RosterEntry *known);

    /// Gives nothing if it was stopped.
    std::optional<MatchRecord> play(const Pairing &pairing);

    /// Ends the Java players that were kept. Call it on the thread that played.
    void endKeptPlayers() { m_kept.clear(); }

private:
    BotStatus tryStarting(int entrant);
    void playRubric(int entrant, const Rubric &rubric, RosterEntry &entry);
    [[nodiscard]] std::shared_ptr<SeatedBot> startBot(int entrant,
                                                      const SeatingOptions &options) const;
    std::shared_ptr<SeatedBot> seatForMatch(const Pairing &pairing, Seat seat);
    [[nodiscard]] bool isKept(int entrant) const;
    void saveLog(int entrant, const QString &name, const SeatedBot &bot);
    void requireSoundHost(int entrant, const std::optional<Fault> &fault) const;

    const Plan &m_plan;
    const Schedule &m_schedule;
    const RunControl &m_control;
    LaunchOptions m_launchOptions;
    std::optional<OutputFolder> m_logs;
    QStringList m_logNames;
    std::vector<std::unique_ptr<const BotFactory>> m_factories;
    std::vector<EntryPoint> m_entryPoints;
    std::map<int, std::shared_ptr<ExternalBot>> m_kept;
};

} // namespace jokenpo
