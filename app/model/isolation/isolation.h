#pragma once

#include "external/isolation.h"
#include "model/task.h"

#include <QLocale>
#include <QSet>

namespace jokenpo {

/// Whether this computer can isolate bots, and which bots the user lets run without isolation.
class Isolation : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Tries the sandbox in the background, unless that has been done in the current language.
    void check();
    [[nodiscard]] bool isChecking() const { return m_task.isRunning(); }
    /// Empty if isolation is available, and until that is known.
    [[nodiscard]] const QString &obstacle() const { return m_obstacle; }

    /// Bots are named by digestOfBot(), so trust ends when a file changes, and with the window.
    [[nodiscard]] bool trusts(const QSet<QByteArray> &bots) const
    {
        return m_trusted.contains(bots);
    }
    void trust(const QSet<QByteArray> &bots) { m_trusted += bots; }

    /// Lets a test stand in for whyIsolationIsUnavailable(). Call it before check().
    void setProbe(std::function<QString()> probe) { m_probe = std::move(probe); }

signals:
    void checked();
    /// Put this question to the user, and call `answer` once with whether they agree.
    void consentNeeded(const QString &question, const std::function<void(bool)> &answer);

private:
    std::function<QString()> m_probe = whyIsolationIsUnavailable;
    std::optional<QLocale> m_checkedIn;
    QString m_obstacle;
    QSet<QByteArray> m_trusted;
    Task m_task;
};

} // namespace jokenpo
