#pragma once

#include "core/bot.h"

#include <QDateTime>

namespace jokenpo {

struct StoredPlayer
{
    QString name;    ///< A person's, or the one that an external bot gave. It may be empty.
    QString bot;     ///< A built-in bot's id or an external bot's path. Empty for a person.
    QString forfeit; ///< Why an external bot forfeited, if it did.

    bool operator==(const StoredPlayer &) const = default;
};

/// All that is kept of a match besides its rules and moves.
struct MatchInfo
{
    QString id; ///< The same wherever the match is exported to.
    QDateTime started;
    PerSeat<StoredPlayer> players;
    int warmUp = defaultWarmUp;
    std::optional<Seed> seed;
    bool isAssisted = false;

    /// It was still on screen when its window went away, so the next launch offers it.
    bool isOpen = false;

    static QString newId();

    bool operator==(const MatchInfo &) const = default;
};

struct StoredMatch
{
    MatchInfo info;
    Match match;

    /// Applies the players' forfeits, and ends the match if it was ended.
    void close(bool isFinished);
};

/// A match without its moves.
struct MatchSummary
{
    MatchInfo info;
    MatchRules rules;
    int rounds = 0;
    PerSeat<int> scores;
    PerSeat<int> wins;
    std::optional<Outcome> result; ///< Empty if it is unfinished.

    bool operator==(const MatchSummary &) const = default;
};

/// An id that the same content always gets.
QString idFromContent(const QByteArray &content);

} // namespace jokenpo
