#include "model/history/history_writer.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace jokenpo {
namespace {

/// Long enough for another window's throw, and too short to be felt once.
constexpr auto usualPatience = 50ms;

} // namespace

HistoryWriter::HistoryWriter(const QString &historyPath, QObject *parent)
    : QObject(parent)
    , m_store(historyPath)
{
    m_store.setBusyTimeout(usualPatience);
    m_store.setAsideWhenDamaged([this](const QString &path) { emit setAside(path); });
    m_retry.setInterval(1s);
    connect(&m_retry, &QTimer::timeout, this, [this] { work(0ms); });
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
        work(usualPatience);
}

bool HistoryWriter::isWaiting(const QString &key) const
{
    return std::ranges::any_of(m_jobs, [&](const auto &entry) { return entry.first == key; });
}

bool HistoryWriter::flush()
{
    work(1s);
    return m_jobs.empty();
}

void HistoryWriter::work(std::chrono::milliseconds patience)
{
    std::optional<HistoryError> error;
    m_store.setBusyTimeout(patience);
    try {
        for (; !m_jobs.empty(); m_jobs.pop_front())
            m_jobs.front().second(m_store);
        m_retry.stop();
    } catch (const HistoryError &caught) {
        error = caught;
        m_retry.start();
    }
    m_store.setBusyTimeout(usualPatience);
    if (std::exchange(m_error, error) == error)
        return;
    emit errorChanged();
    if (!error)
        emit caughtUp();
}

} // namespace jokenpo
