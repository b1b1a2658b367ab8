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

    /// Appends to `found`. `clauses` is what follows FROM.
    void select(std::vector<MatchSummary> &found, const QString &clauses,
                const QVariantList &values = {});
    std::optional<MatchSummary> find(const QString &id);

    /// The match with its moves and memory; empty if they are damaged.
    std::optional<StoredMatch> load(const MatchSummary &summary);
    /// The same, and empty too if there is no such match.
    std::optional<StoredMatch> load(const QString &id);

    /// Adds the match, or the rounds that it has gained. Returns false, having changed nothing, if
    /// the match that is stored under its id has gone another way. Rounds that are stored as
    /// forgotten stay so.
    bool put(const MatchInfo &info, const Match &match, const MatchMemory &memory);

    /// Marks as forgotten in `info` also the rounds that are so in the stored match with its id.
    void keepForgotten(MatchInfo &info);

    void remove(const QString &id);

private:
    Connection &m_connection;
};

} // namespace jokenpo
