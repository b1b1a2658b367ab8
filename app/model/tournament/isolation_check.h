#pragma once

#include "external/isolation.h"
#include "model/task.h"

#include <QLocale>

namespace jokenpo {

/// Finds out in the background whether bots can be isolated on this computer.
class IsolationCheck : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Does nothing if it has been called before in the current language.
    void run();

    [[nodiscard]] bool isRunning() const { return m_task.isRunning(); }

    /// Empty if isolation is available, and until that is known.
    [[nodiscard]] const QString &obstacle() const { return m_obstacle; }

    /// Lets a test stand in for whyIsolationIsUnavailable(). Call it before run().
    void setProbe(std::function<QString()> probe) { m_probe = std::move(probe); }

signals:
    void finished();

private:
    std::function<QString()> m_probe = whyIsolationIsUnavailable;
    std::optional<QLocale> m_askedIn;
    QString m_obstacle;
    Task m_task;
};

} // namespace jokenpo
