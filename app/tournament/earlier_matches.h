#pragma once

#include "tournament/archive.h"

#include <map>

namespace jokenpo {

/// A hash that changes whenever the bot does. It reads the bot's files, and is empty if they are
/// gone.
QByteArray digestOfBot(const PlayerRef &bot);

/// Whether a bot that had started well forfeited for lack of something that may be there by now.
bool mayBeCuredSince(const std::optional<Fault> &fault);

/// The matches of an earlier tournament that need not be played again under a new plan. A match is
/// kept only if the seed and the settings are the same, and nothing that its bots can read has
/// changed.
class EarlierMatches
{
public:
    EarlierMatches() = default;

    EarlierMatches(const Plan &plan, Archive earlier);

    /// Whether any match would be kept if no bot's files have changed. It reads no file.
    static bool mayKeepAny(const Plan &plan, const Archive &earlier);

    /// How this entrant started last time, if it has not changed since and would start the same way
    /// now. Several threads may call it at once.
    [[nodiscard]] const RosterEntry *knownStatus(const PlayerRef &bot,
                                                 const QByteArray &digest) const;

    /// Finds which of the plan's entrants are unchanged. Call it once, before the functions below.
    void identify(const Plan &plan, const Roster &roster);

    [[nodiscard]] qint64 count() const { return std::ssize(m_records); }

    /// The earlier match, with the entrants' new numbers and seats.
    [[nodiscard]] std::optional<MatchRecord> find(const Pairing &pairing) const;

private:
    [[nodiscard]] bool isSameBot(int earlierEntrant, const PlayerRef &bot,
                                 const QByteArray &digest) const;

    bool m_isolatesBots = true;
    Archive m_earlier;
    std::map<std::tuple<int, int, int>, qsizetype> m_records; ///< By the two entrants and the game.
    std::vector<int> m_newNumbers; ///< For each earlier entrant; -1 if it changed or left.
};

} // namespace jokenpo
