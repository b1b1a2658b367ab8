#include "model/task.h"

#include <QLoggingCategory>
#include <QtConcurrentRun>

namespace jokenpo {

namespace {

Q_LOGGING_CATEGORY(tasksLog, "jokenpo.tasks", QtWarningMsg)

} // namespace

Task::Task(QObject *parent)
    : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Task::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Task::finish);
}

Task::~Task()
{
    m_watcher.cancel();
}

QThreadPool &Task::pool()
{
    static QThreadPool threads;
    [[maybe_unused]] static const bool isSetUp = [] {
        // More threads than cores, so that a short task does not queue behind long ones.
        threads.setMaxThreadCount(8);
        // Abandoned work may still be using Qt when the application is destroyed.
        qAddPostRoutine([] { threads.waitForDone(); });
        return true;
    }();
    return threads;
}

void Task::cancel()
{
    m_watcher.cancel();
}

Error Task::cancelledError()
{
    return {tr("Cancelled. Nothing was changed.")};
}

void Task::abandon()
{
    if (!isRunning())
        return;
    m_watcher.cancel();
    m_done = nullptr;
    emit runningChanged();
}

void Task::wait()
{
    m_watcher.waitForFinished();
    finish();
}

void Task::launch(const QString &title, std::function<void(const Progress &)> work,
                  std::function<void()> done)
{
    m_watcher.cancel();
    m_title = title;
    m_done = std::move(done);
    qCDebug(tasksLog) << "Started:" << title;
    m_watcher.setFuture(
        QtConcurrent::run(&pool(), [title, work = std::move(work)](QPromise<void> &promise) {
            promise.setProgressRange(0, maxProgress);
            try {
                work(Progress([&](double share) {
                    promise.setProgressValue(static_cast<int>(share * maxProgress));
                    return !promise.isCanceled();
                }));
                qCDebug(tasksLog) << "Finished:" << title;
            } catch (const Cancelled &) {
                qCDebug(tasksLog) << "Cancelled:" << title;
            }
        }));
    emit runningChanged();
}

void Task::finish()
{
    if (!isRunning())
        return;
    const std::function<void()> done = std::exchange(m_done, nullptr);
    emit runningChanged();
    done();
}

} // namespace jokenpo
