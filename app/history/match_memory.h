#pragma once

#include "core/bot.h"

#include <QString>

namespace jokenpo {

/// Before one round of a match, the bot is made anew with this knowledge of its opponent.
struct MemoryChange
{
    int round = 0; ///< How many rounds had been played.

    /// The bot is also told this match's rounds from this index on. Those before it are forgotten.
    int firstRound = 0;
    PastMatches earlier;

    bool operator==(const MemoryChange &) const = default;
};

/// What a bot remembered of a person in the course of one match. It holds the remembered moves
/// themselves, so the bot can be made again after their matches have been deleted or forgotten.
class MatchMemory
{
public:
    /// Changes come in the order of their rounds. A second one in a round replaces the first.
    void add(const MemoryChange &change);

    [[nodiscard]] const std::vector<MemoryChange> &changes() const { return m_changes; }

    /// The change that is in force at the end. With none, the bot has known only this match.
    [[nodiscard]] MemoryChange latest() const;

    /// The form that is stored, such as "0:0:RPSS-PR/12:12:". Slashes separate the changes, and
    /// dashes the earlier matches.
    [[nodiscard]] QString toText() const;

    /// Empty if the text is damaged, or cannot belong to this match.
    static std::optional<MatchMemory> fromText(const QString &text, const Match &match);

    bool operator==(const MatchMemory &) const = default;

private:
    std::vector<MemoryChange> m_changes;
};

int roundsIn(const PastMatches &matches);

} // namespace jokenpo
