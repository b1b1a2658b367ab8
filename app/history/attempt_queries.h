#pragma once

#include "history/connection.h"

#include <QDateTime>

namespace jokenpo {

/// One try at a challenge. It is kept apart from its match, so deleting a match loses no star.
struct Attempt
{
    QString id;
    QString personId;  ///< As PlayerRef::id() gives it.
    QString challenge; ///< The challenge's key.
    QDate day;         ///< The date whose mystery it was. Null for the other challenges.
    QDateTime started;
    int rounds = 0;
    int reads = 0; ///< By the opponent, or by an onlooker if the opponent makes no forecast.
    int hints = 0;
    int stars = 0; ///< 0 if it failed or was left.

    bool operator==(const Attempt &) const = default;
};

/// Reads and writes the table `attempts`, inside one transaction.
class AttemptQueries
{
public:
    explicit AttemptQueries(Connection &connection)
        : m_connection(connection)
    {
    }

    /// In the order in which they were first stored, which a change of the clock does not alter.
    std::vector<Attempt> attemptsOf(const QString &personId);

    /// Adds the attempt, or updates the one with its id.
    void put(const Attempt &attempt);

    void reassign(const QString &fromPersonId, const QString &toPersonId);

private:
    Connection &m_connection;
};

} // namespace jokenpo
