#include "model/saver.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace jokenpo {
namespace {

/// Long enough for another window's throw, and too short to be felt once.
constexpr auto usualPatience = 50ms;

} // namespace

Saver::Saver(const QString &historyPath, QObject *parent)
    : QObject(parent)
    , m_store(historyPath)
{
    m_store.setPatience(usualPatience);
    m_store.onSetAside = [this](const QString &path) { emit setAside(path); };
    m_retry.setInterval(1s);
    connect(&m_retry, &QTimer::timeout, this, [this] { work(0ms); });
}

void Saver::submit(const QString &key, Job job)
{
    if (const auto same =
            std::ranges::find(m_jobs, key, [](const auto &entry) { return entry.first; });
        same != m_jobs.end())
        same->second = std::move(job);
    else
        m_jobs.emplace_back(key, std::move(job));
    if (!m_trouble)
        work(usualPatience);
}

bool Saver::isWaiting(const QString &key) const
{
    return std::ranges::any_of(m_jobs, [&](const auto &entry) { return entry.first == key; });
}

bool Saver::flush()
{
    work(1s);
    return m_jobs.empty();
}

void Saver::work(std::chrono::milliseconds patience)
{
    std::optional<StoreError> trouble;
    m_store.setPatience(patience);
    try {
        for (; !m_jobs.empty(); m_jobs.pop_front())
            m_jobs.front().second(m_store);
        m_retry.stop();
    } catch (const StoreError &error) {
        trouble = error;
        m_retry.start();
    }
    m_store.setPatience(usualPatience);
    if (std::exchange(m_trouble, trouble) == trouble)
        return;
    emit troubleChanged();
    if (!trouble)
        emit caughtUp();
}

} // namespace jokenpo
