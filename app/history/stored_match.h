#pragma once

#include "players/players.h"

#include <QDateTime>

namespace jokenpo {

/// All that is kept of a match besides its rules and moves.
struct MatchInfo
{
    QString id; ///< The same wherever the match is exported to.
    QDateTime started;
    Players players;
    PerSeat<QString> forfeits; ///< Why an external bot forfeited, as Fault::toText() gives it.
    int warmUp = defaultWarmUp;
    std::optional<Seed> seed;
    bool isAssisted = false;

    /// It was being played when its window closed, so the next launch offers it.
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

    /// An external bot cannot be brought back to the middle of a match.
    [[nodiscard]] bool canResume() const;

    bool operator==(const MatchSummary &) const = default;
};

/// An id that the same content always gets.
QString idFromContent(const QByteArray &content);

} // namespace jokenpo
