#pragma once

#include "history/match_memory.h"
#include "players/players.h"

#include <QDateTime>

namespace jokenpo {

/// Takes the place of a bot revision when what the bot thought cannot be worked out again.
inline constexpr int unknownRevision = 0;

/// Takes the place of a challenge's key in a bet. That is otherwise an ordinary match, between a
/// person in seat one and the Mind Reader.
inline constexpr QLatin1StringView betKey("bet");

/// Whether a match with this key was played for a challenge.
inline bool isChallengeKey(const QString &key)
{
    return !key.isEmpty() && key != betKey;
}

/// All that is kept of a match besides its rules, its moves and its bot's memory.
struct MatchInfo
{
    QString id; ///< The same wherever the match is exported to.
    QDateTime started;
    Players players;
    PerSeat<QString> forfeits; ///< Why an external bot forfeited, as Fault::toText() gives it.
    int warmUp = defaultWarmUp;
    std::optional<Seed> seed;
    bool isAssisted = false; ///< If so, no bot remembers it.

    /// It was being played when its window closed, so the next launch offers it.
    bool isOpen = false;

    int revision = botRevision; ///< Of the built-in bots that played it.

    /// A person saw the forecast for the coming round, so their next throw makes it assisted.
    bool hasPeeked = false;

    /// How many of its first rounds the person in each seat has asked bots to forget.
    PerSeat<int> forgotten;

    /// Empty, betKey, or the key of the challenge that it was played for, which makes it assisted.
    QString challenge;

    static QString newId();

    bool operator==(const MatchInfo &) const = default;
};

struct StoredMatch
{
    MatchInfo info;
    Match match;
    MatchMemory memory;

    /// Takes MatchMemory::toText(), once the rounds are in. If that is damaged the match is still
    /// good, but its revision becomes unknown.
    void readMemory(const QString &text);

    /// Applies the players' forfeits, and ends the match if it was ended.
    void close(bool isFinished);

    /// Neither an external bot nor a challenge can be brought back to the middle of a match.
    [[nodiscard]] bool canResume() const;
};

/// What a list of matches shows of each.
struct MatchSummary
{
    /// The members of MatchInfo that have these names.
    struct Info
    {
        QString id;
        QDateTime started;
        Players players;
        PerSeat<QString> forfeits;
        bool isAssisted = false;
        QString challenge;

        bool operator==(const Info &) const = default;
    };

    Info info;
    MatchRules rules;
    int rounds = 0;
    PerSeat<int> scores; ///< In a bet, the bot's wrong guesses and its right ones.
    PerSeat<int> wins;
    std::optional<Outcome> result; ///< Empty if it is unfinished. In a bet, who won that.

    /// As StoredMatch::canResume().
    [[nodiscard]] bool canResume() const;

    bool operator==(const MatchSummary &) const = default;
};

/// These rounds of a match, with the player of `seat` in seat one.
RecordedGame gameFromSeat(Seat seat, Variant variant, std::span<const Round> rounds);

/// An id that the same content always gets.
QString idFromContent(const QByteArray &content);

} // namespace jokenpo
