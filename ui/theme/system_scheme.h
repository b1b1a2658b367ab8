#pragma once

#include <QObject>

#ifdef JOKENPO_HAS_DBUS
#include <QDBusVariant>
#endif

namespace jokenpo {

/// Tracks whether the desktop prefers dark windows. Qt 6.4 cannot tell, so this asks the
/// system, or the XDG desktop portal. Until either answers, it judges by the desktop's palette.
class SystemScheme : public QObject
{
    Q_OBJECT

public:
    explicit SystemScheme(QObject *parent = nullptr);

    [[nodiscard]] bool isDark() const { return m_isDark; }

signals:
    void changed();

#ifdef JOKENPO_HAS_DBUS
private slots:
    void onPortalReply(const QDBusVariant &value);
    void onPortalSettingChanged(const QString &group, const QString &key,
                                const QDBusVariant &value);
#endif

private:
    void setDark(bool dark);

    bool m_isDark;
};

} // namespace jokenpo
