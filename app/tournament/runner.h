#pragma once

#include "text/error.h"
#include "tournament/earlier_matches.h"
#include "tournament/referee.h"
#include "tournament/run_control.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

class QThread;

namespace jokenpo {

/// Plays one plan on worker threads. Results arrive on the runner's own thread in the order of the
/// schedule, so they are the same for any number of jobs. Workers never get far ahead of that
/// order, which keeps memory flat.
class Runner : public QObject
{
    Q_OBJECT

public:
    /// `jobs` of 0 uses every core. Fewer are used if the computer could not run so many bots.
    explicit Runner(Plan plan, int jobs = 0, QObject *parent = nullptr);

    /// Stops, and waits the few milliseconds that the workers need to end their bots.
    ~Runner() override;

    /// Call before start(). The matches of an earlier tournament are delivered again, and not
    /// played, if they had this plan's seed and settings and neither bot has changed since.
    void reuse(Archive earlier) { m_earlier = EarlierMatches(m_plan, std::move(earlier)); }

    void start();
    void setPaused(bool paused) { m_control.setPaused(paused); }

    /// Returns at once; finished() follows.
    void stop() { m_control.stop(); }

    [[nodiscard]] const Plan &plan() const { return m_plan; }
    [[nodiscard]] qint64 matchesDelivered() const { return m_delivered; }

    /// How many of the plan's matches come from reuse(). It is known from rosterReady() on.
    [[nodiscard]] qint64 matchesReused() const
    {
        return m_hasAnnouncedRoster ? m_earlier.count() : 0;
    }

    /// Adds the matches that need no more playing but have not been delivered: those from reuse(),
    /// and those that wait behind a slower one.
    [[nodiscard]] Archive withUndelivered(Archive delivered);

signals:
    /// Comes before the first match.
    void rosterReady(const jokenpo::Roster &roster);
    void matchPlayed(const jokenpo::MatchRecord &record);

    /// Follows each batch of matches, at a pace that a display can keep up with.
    void progressed();
    /// Time to store the matches so far. It comes every second or so while new ones are played, and
    /// less often as there is more to store.
    void checkpointDue();

    /// The computer, and no bot, is at fault: it is out of processes, say. finished() follows.
    void failed(const jokenpo::Error &error);

    /// No thread and no bot is left.
    void finished(bool isComplete);

private:
    void work();
    void enterEntrants();
    void fail(const Error &error);
    std::optional<qint64> claimMatch();
    void submit(qint64 index, MatchRecord record);
    void deliver();
    void offerCheckpoint();
    void onWorkerFinished();

    const Plan m_plan;
    const Schedule m_schedule;
    const int m_jobs;
    const std::size_t m_lookAhead;
    RunControl m_control;
    Referee m_referee{m_plan, m_schedule, m_control};
    EarlierMatches m_earlier;
    std::vector<std::unique_ptr<QThread>> m_workers;
    int m_workersLeft = 0;
    QTimer m_deliveryTimer;
    bool m_hasAnnouncedRoster = false;
    QElapsedTimer m_sinceCheckpoint;
    std::atomic<bool> m_hasPlayedSinceCheckpoint = false;

    std::atomic<int> m_nextToStart = 0;
    std::atomic<int> m_entered = 0;
    // Not a std::latch: with MinGW's GCC 12, a thread that waits on one can miss its wake-up.
    std::promise<void> m_startups;
    const std::shared_future<void> m_rosterIsReady = m_startups.get_future();
    Roster m_roster; ///< Constant once it is ready.

    std::mutex m_mutex;
    std::optional<Error> m_error;
    std::condition_variable_any m_hasRoom;
    std::deque<std::optional<MatchRecord>> m_claimed; ///< From the first one not yet delivered.
    qint64 m_delivered = 0;
};

} // namespace jokenpo
