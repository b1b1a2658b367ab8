#pragma once

#include "text/error.h"
#include "tournament/checking/bot_check.h"

#include <QObject>
#include <QThreadPool>

namespace jokenpo {

/// Runs checkBot() for several entrants on worker threads. Its signals come on its own thread.
class Checker : public QObject
{
    Q_OBJECT

public:
    /// Begins at once with `entrants`, which are among the plan's. `jobs` of 0 uses every core.
    Checker(Plan plan, const QList<PlayerRef> &entrants, int jobs = 0, QObject *parent = nullptr);
    /// Stops, and waits for the workers to end their bots.
    ~Checker() override;

    /// Returns at once. No result comes after it, and finished() follows.
    void stop() { m_stop.request_stop(); }

signals:
    void checked(const jokenpo::PlayerRef &entrant, const jokenpo::CheckedBot &result);
    /// The computer, and no bot, is at fault. It stops.
    void failed(const jokenpo::Error &error);
    /// It does not come if there were no entrants.
    void finished();

private:
    void check(const PlayerRef &entrant);

    const Plan m_plan;
    qsizetype m_left;
    std::stop_source m_stop;
    QThreadPool m_workers;
};

} // namespace jokenpo
