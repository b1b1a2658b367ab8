#pragma once

#include "history/connection.h"
#include "history/stored_match.h"

#include <functional>

namespace jokenpo {

/// As much of one person's part in one match as a bot may be told.
struct RememberedMatch
{
    /// Empty if there is nothing to remember: the seat is a bot's, the match was assisted, or the
    /// person has had all its rounds forgotten.
    static std::optional<RememberedMatch> of(const StoredMatch &stored, Seat seat);

    QString personId; ///< As Players::idOf() gives it.
    QString matchId;
    QDateTime started;
    RecordedGame game; ///< At most the latest maxRememberedRounds. Seat one is the person.
};

/// One person's place in a stored match.
struct Participation
{
    QString matchId;
    Seat seat = Seat::One;
    int rounds = 0;
};

/// How many of a match's first rounds the person in a seat has asked bots to forget.
struct ForgottenRounds
{
    QString matchId;
    Seat seat = Seat::One;
    int rounds = 0;
};

/// Reads and writes what the history knows of people, inside one transaction: the table `people`,
/// and who played in which of the `matches`. A person is named by Players::idOf(), and is either
/// "You" or has a name.
class PeopleQueries
{
public:
    explicit PeopleQueries(Connection &connection)
        : m_connection(connection)
    {
    }

    /// The person's latest matches that a bot may remember, the earliest first: just enough for
    /// maxRememberedRounds. Damaged matches are passed over.
    std::vector<RememberedMatch> matchesToRemember(const QString &personId, Variant variant,
                                                   const QString &exceptMatchId);

    /// The person's latest matches that were not assisted, the latest first.
    std::vector<Participation> unassistedMatches(const QString &personId, Variant variant,
                                                 int limit);

    /// The fewest right guesses in the person's unassisted bets that were played to the end.
    std::optional<int> bestBet(const QString &personId, Variant variant,
                               const QString &exceptMatchId);

    /// Marks every round that the person has played as forgotten, and ends their opt-in. It returns
    /// the marks as they were, for setForgotten() to undo that.
    std::vector<ForgottenRounds> forget(const QString &personId, const QString &exceptMatchId);
    void setForgotten(const ForgottenRounds &mark);

    /// Whether the person has asked to be remembered by bots that otherwise do not.
    bool isOptedIn(const QString &personId);
    void setOptedIn(const QString &personId, bool isOptedIn);

    int countMatchesOfYou();

    /// Gives the matches of "You" to this name, with their stars, the opt-in and the marks of what
    /// is forgotten.
    void handOver(const QString &name);

    /// How many matches "You" had when somebody last chose to leave them so.
    int declinedHandover();
    void setDeclinedHandover(int matches);

private:
    void visitLatestMatches(const QString &personId, Variant variant, const QString &condition,
                            const std::function<bool(const Participation &)> &visit);
    QVariantList spellings(const QString &personId, Seat seat, const QString &condition);

    Connection &m_connection;
};

} // namespace jokenpo
