#pragma once

#include "core/progress.h"
#include "model/result.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <memory>
#include <optional>

namespace jokenpo {

/// The background work of a model, one piece at a time, with the state that a progress bar shows.
class Task : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxProgress = 1000;

    explicit Task(QObject *parent = nullptr);

    /// Abandons the work, and does not wait for it.
    ~Task() override;

    /// Not Qt's global pool: painting waits for that one, and would stall behind long work.
    static QThreadPool &pool();

    /// Abandons any earlier work, and runs `work(Progress)` on the pool. It may outlive this
    /// object, so it must capture only values. `done(Result)` is then called on this object's
    /// thread.
    template <typename Work, typename Done>
    void start(const QString &title, const Work &work, const Done &done)
    {
        const auto run = [work](const Progress &progress) {
            return attempt([&] { return work(progress); });
        };
        using Wrapped = std::invoke_result_t<decltype(run), const Progress &>;
        const auto outcome = std::make_shared<std::optional<Wrapped>>();
        launch(
            title, [run, outcome](const Progress &progress) { outcome->emplace(run(progress)); },
            [done, outcome] { done(std::move(*outcome).value_or(cancelledError())); });
    }

    /// Asks the work to stop. `done` still follows: with cancelledError(), or with the result if
    /// the work had already taken effect.
    void cancel();
    static Error cancelledError();

    /// Asks the work to stop, and never calls `done`.
    void abandon();

    /// Blocks until the work is over, and calls `done`.
    void wait();

    [[nodiscard]] bool isRunning() const { return m_done != nullptr; }
    [[nodiscard]] const QString &title() const { return m_title; }

signals:
    void runningChanged();
    void progressed(int value);

private:
    void launch(const QString &title, std::function<void(const Progress &)> work,
                std::function<void()> done);
    void finish();

    QFutureWatcher<void> m_watcher;
    std::function<void()> m_done;
    QString m_title;
};

/// Shares a value that is too large to copy, or to free, on the GUI thread.
template <typename Value>
std::shared_ptr<const Value> shareLarge(Value value)
{
    return {new Value(std::move(value)),
            [](const Value *shared) { Task::pool().start([shared] { delete shared; }); }};
}

} // namespace jokenpo
