#pragma once

#include "history/database.h"
#include "history/stored_match.h"

namespace jokenpo {

struct StoredTournament
{
    QString id;
    QDateTime finished;
    int entrants = 0;
    QByteArray content; ///< Left empty in a listing.
};

/// The matches and tournaments in the history file. Every call may throw HistoryError, and then has
/// changed nothing.
class HistoryStore
{
public:
    struct Merged
    {
        int added = 0; ///< Among them, unfinished matches that gained rounds.
        int known = 0;
    };

    explicit HistoryStore(const QString &path = defaultPath());

    /// jokenpo/history.sqlite in the user's data folder.
    static QString defaultPath();

    [[nodiscard]] const QString &path() const { return m_database.path(); }
    void setBusyTimeout(std::chrono::milliseconds patience) { m_database.setBusyTimeout(patience); }

    /// Unless this is set, a damaged file is an error and stays where it is. It is told the path
    /// to which the file was moved.
    std::function<void(const QString &)> onSetAside;

    /// Adds the match, or what it has gained, in time that does not grow with its length.
    void save(const MatchInfo &info, const Match &match);

    /// Adds those that are not there yet. One that differs from the match that has its id is given
    /// another.
    Merged merge(const std::vector<StoredMatch> &matches);

    void stopOffering(const QString &id);
    void remove(const QStringList &ids);

    /// The latest first.
    std::vector<MatchSummary> summaries();
    std::vector<MatchSummary> openMatches();

    /// Visits those of the matches that exist, in the order given.
    void visit(const QStringList &ids, const std::function<void(const StoredMatch &)> &visitor);

    /// The earliest first.
    void visitAll(const std::function<void(const StoredMatch &)> &visitor);

    std::optional<StoredMatch> load(const QString &id);

    void saveTournament(const StoredTournament &tournament);
    void removeTournament(const QString &id);

    /// The latest first.
    std::vector<StoredTournament> tournaments();
    QByteArray tournamentContent(const QString &id);

private:
    using Access = void (Database::*)(const std::function<void()> &);

    void attempt(Access access, const std::function<void()> &work);
    std::vector<MatchSummary> select(const QString &clauses);
    void put(const MatchInfo &info, const Match &match);
    bool putIfNew(const StoredMatch &incoming);
    std::optional<StoredMatch> find(const QString &id);
    StoredMatch matchAt(const QSqlQuery &row);

    Database m_database;
};

} // namespace jokenpo
