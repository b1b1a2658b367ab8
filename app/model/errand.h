#pragma once

#include <QObject>

#include <thread>

namespace jokenpo {

/// Runs one piece of work at a time on a thread of its own, since Qt paints on the global pool.
class Errand : public QObject
{
public:
    using QObject::QObject;

    [[nodiscard]] bool isRunning() const { return m_thread.joinable(); }

    /// `done` gets what `work` returns, on this object's thread, unless it has been destroyed by
    /// then. Destroying it waits for `work`. It must not be running.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        m_thread = std::jthread([this, work = std::move(work), done = std::move(done)] {
            const auto result = std::make_shared<std::invoke_result_t<Work>>(work());
            QMetaObject::invokeMethod(this, [this, result, done] {
                m_thread.join();
                done(std::move(*result));
            });
        });
    }

private:
    std::jthread m_thread;
};

} // namespace jokenpo
