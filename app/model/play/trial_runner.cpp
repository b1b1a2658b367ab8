#include "model/play/trial_runner.h"

namespace jokenpo {

TrialRunner::TrialRunner(Isolation &isolation, QObject *parent)
    : QObject(parent)
    , m_permission(isolation)
{
    connect(&m_permission, &RunPermission::granted, this, &TrialRunner::play);
    connect(&m_permission, &RunPermission::refused, this, &TrialRunner::refused);
}

TrialRunner::~TrialRunner()
{
    m_stop.request_stop();
}

void TrialRunner::start(const Trial::Setup &setup)
{
    abandon();
    m_setup = setup;
    m_permission.request({m_setup.bot, m_setup.opponent});
}

void TrialRunner::repeatWithoutIsolation()
{
    m_permission.requestWithoutIsolation({m_setup.bot, m_setup.opponent});
}

void TrialRunner::abandon()
{
    m_permission.cancel();
    m_stop.request_stop();
    m_task.abandon();
}

void TrialRunner::play(bool isIsolated)
{
    m_stop = {};
    m_task.start(
        tr("Playing…"),
        [setup = m_setup, stop = m_stop.get_token(), isIsolated](const Progress &progress) {
            return Trial::play(setup, progress, stop, isIsolated);
        },
        [this](const Result<Trial> &trial) { emit finished(trial); });
}

} // namespace jokenpo
