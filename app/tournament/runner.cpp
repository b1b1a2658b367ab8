#include "tournament/runner.h"

#include <QThread>

using namespace std::chrono_literals;

namespace jokenpo {
namespace {

int jobsFor(const Plan &plan, int wanted)
{
    const int cores = QThread::idealThreadCount();
    qint64 jobs = wanted > 0 ? wanted : cores;
    if (std::ranges::any_of(plan.entrants, &PlayerRef::program)) {
        constexpr int maxJobsForACore = 16;
        jobs = std::min<qint64>({jobs, qint64{maxJobsForACore} * cores, maxRunningBots() / 2});
    }
    if (plan.keepsJavaPlayers)
        return 1;
    return static_cast<int>(std::clamp<qint64>(jobs, 1, std::max<qint64>(1, plan.matchCount())));
}

/// How many matches may be under way or waiting for delivery: a few megabytes of moves and logs.
std::size_t lookAheadFor(const Plan &plan, int jobs)
{
    const bool hasLogs = std::ranges::any_of(plan.entrants, &PlayerRef::program);
    const int matches = std::min(hasLogs ? 128 : 2048, 2'000'000 / plan.rules.count);
    return static_cast<std::size_t>(std::max(matches, 2 * jobs));
}

} // namespace

Runner::Runner(Plan plan, int jobs, QObject *parent)
    : QObject(parent)
    , m_plan(std::move(plan))
    , m_schedule(m_plan)
    , m_jobs(jobsFor(m_plan, jobs))
    , m_lookAhead(lookAheadFor(m_plan, m_jobs))
    , m_roster(static_cast<std::size_t>(m_plan.size()))
{
    m_deliveryTimer.setInterval(100ms);
    connect(&m_deliveryTimer, &QTimer::timeout, this, [this] {
        deliver();
        emit progressed();
        offerCheckpoint();
    });
}

Runner::~Runner()
{
    stop();
    for (const auto &worker : m_workers)
        worker->wait();
}

void Runner::start()
{
    // Threads of its own: Qt's painting waits on the global pool, and would stall behind a match.
    for (m_workersLeft = 0; m_workersLeft < m_jobs; ++m_workersLeft) {
        const auto &worker = m_workers.emplace_back(QThread::create(&Runner::work, this));
        connect(worker.get(), &QThread::finished, this, &Runner::onWorkerFinished);
        worker->start();
    }
    m_deliveryTimer.start();
    m_sinceCheckpoint.start();
}

Archive Runner::withUndelivered(Archive delivered)
{
    const std::scoped_lock lock(m_mutex);
    for (qint64 index = m_delivered; m_hasAnnouncedRoster && index < m_plan.matchCount(); ++index) {
        const auto place = static_cast<std::size_t>(index - m_delivered);
        std::optional<MatchRecord> record =
            place < m_claimed.size() ? m_claimed[place] : std::nullopt;
        if (!record)
            record = m_earlier.find(m_schedule.at(index));
        if (record)
            delivered.add(*std::move(record));
    }
    return delivered;
}

void Runner::work()
{
    enterEntrants();
    m_rosterIsReady.wait();
    try {
        while (const std::optional<qint64> index = claimMatch()) {
            const Pairing pairing = m_schedule.at(*index);
            std::optional<MatchRecord> record = m_earlier.find(pairing);
            const bool isNew = !record;
            if (isNew)
                record = m_referee.play(pairing);
            if (record)
                submit(*index, *std::move(record));
            if (isNew)
                m_hasPlayedSinceCheckpoint = true;
        }
    } catch (...) {
        fail(Error::fromCurrentException());
    }
    if (m_plan.keepsJavaPlayers)
        m_referee.endKeptPlayers();
}

void Runner::enterEntrants()
{
    for (int entrant = m_nextToStart++; entrant < m_plan.size(); entrant = m_nextToStart++) {
        try {
            if (!m_control.isStopped()) {
                const PlayerRef &bot = m_plan.entrants[entrant];
                const QByteArray digest = digestOfBot(bot);
                RosterEntry status = m_referee.enter(entrant, m_earlier.knownStatus(bot, digest));
                if (!digest.isEmpty())
                    status.digest = digest;
                // A trial that was cut short says nothing about the bot.
                if (!m_control.isStopped())
                    m_roster[entrant] = std::move(status);
            }
        } catch (...) {
            fail(Error::fromCurrentException());
        }
        if (++m_entered == m_plan.size()) {
            // After a stop the roster has gaps, and says nothing of what has changed.
            if (!m_control.isStopped())
                m_earlier.identify(m_plan, m_roster);
            m_startups.set_value();
        }
    }
}

void Runner::fail(const Error &error)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_error = m_error.value_or(error);
    }
    m_control.stop();
}

std::optional<qint64> Runner::claimMatch()
{
    if (!m_control.proceed())
        return std::nullopt;
    std::unique_lock lock(m_mutex);
    if (!m_hasRoom.wait(lock, m_control.token(), [this] { return m_claimed.size() < m_lookAhead; }))
        return std::nullopt;
    const qint64 index = m_delivered + std::ssize(m_claimed);
    if (index >= m_plan.matchCount())
        return std::nullopt;
    m_claimed.emplace_back();
    return index;
}

void Runner::submit(qint64 index, MatchRecord record)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_claimed[static_cast<std::size_t>(index - m_delivered)] = std::move(record);
    }
    // Quick matches would fill the look-ahead long before the timer's next tick.
    if (static_cast<std::size_t>(index + 1) % (m_lookAhead / 2) == 0)
        QMetaObject::invokeMethod(this, &Runner::deliver, Qt::QueuedConnection);
}

void Runner::deliver()
{
    if (m_rosterIsReady.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return;
    if (!m_hasAnnouncedRoster) {
        m_hasAnnouncedRoster = true;
        emit rosterReady(m_roster);
    }

    std::vector<MatchRecord> ready;
    {
        const std::scoped_lock lock(m_mutex);
        while (!m_claimed.empty()) {
            std::optional<MatchRecord> &next = m_claimed.front();
            if (!next)
                break;
            ready.push_back(*std::move(next));
            m_claimed.pop_front();
            ++m_delivered;
        }
    }
    m_hasRoom.notify_all();
    for (const MatchRecord &record : ready)
        emit matchPlayed(record);
}

void Runner::offerCheckpoint()
{
    // Storing a match takes about as long as storing this many more rounds.
    constexpr int roundsForAMatch = 100;
    constexpr int roundsForAMillisecond = 500;
    const qint64 toStore = (m_delivered + matchesReused()) * (m_plan.rules.count + roundsForAMatch);
    if (!m_hasAnnouncedRoster || !m_hasPlayedSinceCheckpoint
        || !m_sinceCheckpoint.hasExpired(1000 + toStore / roundsForAMillisecond))
        return;
    m_hasPlayedSinceCheckpoint = false;
    emit checkpointDue();
    m_sinceCheckpoint.start();
}

void Runner::onWorkerFinished()
{
    if (--m_workersLeft > 0)
        return;
    m_deliveryTimer.stop();
    deliver();
    emit progressed();
    if (m_error)
        emit failed(*m_error);
    emit finished(m_delivered == m_plan.matchCount());
}

} // namespace jokenpo
