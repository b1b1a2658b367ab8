#include "model/history/history_writer.h"

#include <algorithm>

#include <QPointer>

using namespace std::chrono_literals;

namespace jokenpo {
namespace {

/// Long enough for another window to save a round, and too short for a player to notice.
constexpr auto usualBusyTimeout = 50ms;

} // namespace

HistoryWriter::HistoryWriter(const QString &historyPath, QObject *parent)
    : QObject(parent)
    , m_store(historyPath)
{
    m_store.setBusyTimeout(usualBusyTimeout);
    m_store.setAsideWhenDamaged([this](const QString &path) { emit setAside(path); });
    m_retry.setInterval(1s);
    connect(&m_retry, &QTimer::timeout, this, [this] { runJobs(0ms); });
}

HistoryStore HistoryWriter::storeForTask()
{
    HistoryStore store(m_store.path());
    // The task may outlive this object, so the pointer is looked at only on the GUI thread.
    store.setAsideWhenDamaged([writer = QPointer(this)](const QString &path) {
        QMetaObject::invokeMethod(qApp, [writer, path] {
            if (writer)
                emit writer->setAside(path);
        });
    });
    return store;
}

void HistoryWriter::submit(const QString &key, Job job)
{
    if (const auto same =
            std::ranges::find(m_jobs, key, [](const auto &entry) { return entry.first; });
        same != m_jobs.end())
        same->second = std::move(job);
    else
        m_jobs.emplace_back(key, std::move(job));
    if (!m_error)
        runJobs(usualBusyTimeout);
}

bool HistoryWriter::isWaiting(const QString &key) const
{
    return std::ranges::any_of(m_jobs, [&](const auto &entry) { return entry.first == key; });
}

StoredMatch HistoryWriter::load(const QString &matchId)
{
    if (!m_endedMatch || m_endedMatch->info.id != matchId)
        return m_store.load(matchId);
    try {
        return isWaiting(matchId) ? *m_endedMatch : m_store.load(matchId);
    } catch (const HistoryError &) {
        return *m_endedMatch;
    }
}

bool HistoryWriter::flush()
{
    runJobs(1s);
    return m_jobs.empty();
}

void HistoryWriter::runJobs(std::chrono::milliseconds busyTimeout)
{
    std::optional<HistoryError> error;
    m_store.setBusyTimeout(busyTimeout);
    try {
        for (; !m_jobs.empty(); m_jobs.pop_front())
            m_jobs.front().second(m_store);
        m_retry.stop();
    } catch (const HistoryError &caught) {
        error = caught;
        m_retry.start();
    }
    m_store.setBusyTimeout(usualBusyTimeout);
    if (m_error == error)
        return;
    m_error = error;
    emit errorChanged();
    if (!error)
        emit caughtUp();
}

} // namespace jokenpo
