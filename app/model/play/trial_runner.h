#pragma once

#include "model/isolation/run_permission.h"
#include "model/play/trial.h"

namespace jokenpo {

/// Plays one trial at a time in the background, once its programs may run.
class TrialRunner : public QObject
{
    Q_OBJECT

public:
    explicit TrialRunner(Isolation &isolation, QObject *parent = nullptr);
    ~TrialRunner() override;
    Q_DISABLE_COPY_MOVE(TrialRunner)

    /// Abandons the trial that is running. Either finished() or refused() follows.
    void start(const Trial::Setup &setup);
    /// Plays the last one again, if the user agrees that its programs run without isolation.
    void repeatWithoutIsolation();
    void abandon();

    [[nodiscard]] bool isRunning() const { return m_permission.isPending() || m_task.isRunning(); }
    Task &task() { return m_task; }

signals:
    void finished(const jokenpo::Result<jokenpo::Trial> &trial);
    void refused();

private:
    void play(bool isIsolated);

    RunPermission m_permission;
    Trial::Setup m_setup;
    Task m_task;
    std::stop_source m_stop; ///< Ends an abandoned trial's wait for a program.
};

} // namespace jokenpo
