#pragma once

#include "core/progress.h"
#include "history/attempt.h"
#include "history/database.h"
#include "history/people_queries.h"
#include "history/room_queries.h"

namespace jokenpo {

struct StoredTournament
{
    QString id;
    QDateTime finished;
    int entrants = 0;
    QByteArray content; ///< Left empty in a listing.
};

/// The matches, attempts at challenges, tournaments and rooms in the history file. A call that
/// throws HistoryError or Cancelled has changed nothing. It holds no open file, so a copy of it can
/// go to another thread.
class HistoryStore : private Database
{
    Q_DECLARE_TR_FUNCTIONS(HistoryStore)

public:
    struct Merged
    {
        int added = 0; ///< Includes matches that gained rounds or were repaired.
        int known = 0;
        int repaired = 0;
    };

    explicit HistoryStore(const QString &path = defaultPath());

    /// jokenpo/history.sqlite in the user's data folder.
    static QString defaultPath();

    using Database::path;
    using Database::setAsideWhenDamaged;
    using Database::setBusyTimeout;

    /// Adds the match, or the rounds that it has gained, in time that does not grow with its
    /// length. Returns its id. That is a new one if another computer has meanwhile played the same
    /// match on, so that both continuations are kept.
    QString save(const MatchInfo &info, const Match &match, const MatchMemory &memory = {});

    /// Adds the matches of a file that are not there yet, extends those of which it has a longer
    /// copy, and repairs damaged ones. A match that differs from the one stored under its id is
    /// given another id. One that has no id is known by its names and moves.
    Merged merge(const std::vector<StoredMatch> &matches, const Progress &progress = {})
    {
        return mergeAll({&matches, 1}, progress);
    }
    /// The same for several files, all or none. The progress starts again with each.
    Merged mergeAll(std::span<const std::vector<StoredMatch>> files, const Progress &progress = {});

    /// The next launch will not offer to resume this match.
    void stopOffering(const QString &id);
    void remove(const QStringList &ids, const Progress &progress = {});

    /// The latest first.
    std::vector<MatchSummary> summaries(const Progress &progress = {});
    std::vector<MatchSummary> openMatches();

    /// Visits those of the matches that exist, in the order given, each with its index in `ids`.
    /// Damaged ones are skipped, and for each of them it returns a sentence that names it. The file
    /// is free while `visitor` runs.
    QStringList visit(const QStringList &ids,
                      const std::function<void(const StoredMatch &, qsizetype)> &visitor,
                      const Progress &progress = {});

    /// The same for every match, the earliest first.
    QStringList visitAll(const std::function<void(const StoredMatch &)> &visitor,
                         const Progress &progress = {});

    /// Throws Error if the match has been deleted or is damaged.
    StoredMatch load(const QString &id);

    /// Each runs `work` in one transaction. With no history yet, readPeople() does nothing.
    void readPeople(const std::function<void(PeopleQueries)> &work);
    void writePeople(const std::function<void(PeopleQueries)> &work);
    /// The same for rooms.
    void readRooms(const std::function<void(RoomQueries)> &work);
    void writeRooms(const std::function<void(RoomQueries)> &work);

    /// Adds the attempt, or updates the one with its id.
    void saveAttempt(const Attempt &attempt);
    /// In the order in which they were first stored, which a change of the clock does not alter.
    std::vector<Attempt> attemptsOf(const QString &personId);

    void saveTournament(const StoredTournament &tournament);
    void removeTournament(const QString &id);

    /// The latest first.
    std::vector<StoredTournament> tournaments();
    QByteArray tournamentContent(const QString &id);

private:
    static QString describeDamaged(const MatchSummary &summary);
};

} // namespace jokenpo
