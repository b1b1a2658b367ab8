#include "support/tasks.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

int workUntilCancelled(const Progress &progress)
{
    for (;;) {
        progress.report(1, 2);
        QThread::yieldCurrentThread();
    }
}

} // namespace

class TaskTest : public QObject
{
    Q_OBJECT

    QStringList m_results;

    auto keep()
    {
        return [this](const Result<int> &result) {
            m_results << (result ? QString::number(*result) : result.error().message);
        };
    }

private slots:
    void init() { m_results.clear(); }

    void whatIsThrownBecomesAnError()
    {
        Task task;
        task.start({}, [](const Progress &) -> int { throw Error{u"No."_s}; }, keep());
        task.wait();
        task.start({}, [](const Progress &) -> int { throw std::bad_alloc(); }, keep());
        waitForTasks();
        QCOMPARE(m_results, (QStringList{u"No."_s, u"There is not enough memory for this."_s}));
    }

    void anUnexpectedExceptionIsAnErrorAndIsLogged()
    {
        Task task;
        QTest::ignoreMessage(QtWarningMsg, "Unexpected exception: odd");
        task.start({}, [](const Progress &) -> int { throw std::logic_error("odd"); }, keep());
        task.wait();
        QCOMPARE(m_results, QStringList{u"Jokenpo met an internal error (odd)."_s});
    }

    void reportsProgressAndCanBeCancelled()
    {
        Task task;
        int progress = 0;
        connect(&task, &Task::progressed, [&](int value) { progress = value; });
        task.start({}, workUntilCancelled, keep());
        QTRY_COMPARE(progress, Task::maxProgress / 2);
        task.cancel();
        QTRY_COMPARE(m_results, QStringList{Task::cancelledError().message});
        QVERIFY(!task.isRunning());
    }

    void workThatTookEffectIsNotCalledCancelled()
    {
        Task task;
        QSemaphore started;
        QSemaphore cancelled;
        const auto work = [&](const Progress &) {
            started.release();
            cancelled.acquire();
            return 7;
        };
        task.start({}, work, keep());
        started.acquire();
        task.cancel();
        cancelled.release();
        QTRY_COMPARE(m_results, QStringList{u"7"_s});
    }

    void replacedAbandonedAndDestroyedWorkStopsAndReportsNothing()
    {
        Task task;
        Task().start({}, workUntilCancelled, keep());
        task.start({}, workUntilCancelled, keep());
        task.abandon();
        task.start({}, workUntilCancelled, keep());
        task.start({}, [](const Progress &) { return 1; }, keep());
        waitForTasks();
        QCOMPARE(m_results, QStringList{u"1"_s});
    }
};

REGISTER_TEST(TaskTest)
#include "task_test.moc"
