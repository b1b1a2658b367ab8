#pragma once

#include "external/isolation.h"
#include "model/task.h"

#include <QLocale>
#include <QMultiHash>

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

    /// Trust is given to a digest of a bot's files, so it ends when one changes. It is not stored.
    void trust(const QString &id, const QByteArray &digest) { m_trusted.insert(digest, id); }
    [[nodiscard]] bool trusts(const QByteArray &digest) const { return m_trusted.contains(digest); }
    [[nodiscard]] bool trustsAnyVersionOf(const QString &id) const
    {
        return std::ranges::find(m_trusted, id) != m_trusted.end();
    }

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
    QMultiHash<QByteArray, QString> m_trusted; ///< The bots' ids, by their digests.
    Task m_task;
};

} // namespace jokenpo
