#pragma once

#include "history/connection.h"
#include "history/stored_match.h"

namespace jokenpo {

/// Reads and writes the tables `matches`, `moves` and `memories`, inside one transaction.
class MatchQueries
{
public:
    explicit MatchQueries(Connection &connection)
        : m_connection(connection)
    {
    }

    /// `clauses` is what follows FROM.
    std::vector<MatchSummary> select(const QString &clauses, const QVariantList &values = {});
    std::optional<MatchSummary> find(const QString &id);

    /// The match with its moves and memory; empty if they are damaged.
    std::optional<StoredMatch> load(const MatchSummary &summary);

    /// Adds the match, or the rounds that it has gained. Returns false, having changed nothing, if
    /// the match that is stored under its id has gone another way. Rounds that are stored as
    /// forgotten stay so.
    bool put(const MatchInfo &info, const Match &match, const MatchMemory &memory);

    void remove(const QString &id);

private:
    void putMemory(const QVariant &number, const MatchMemory &memory);

    Connection &m_connection;
};

} // namespace jokenpo
