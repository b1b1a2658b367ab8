#include "ui/theme/system_scheme.h"

#include "platform/system.h"
#include "ui/theme/theme.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef JOKENPO_HAS_DBUS
#include <QDBusConnection>
#include <QDBusMessage>
#endif

using namespace Qt::StringLiterals;

namespace jokenpo {

#ifdef JOKENPO_HAS_DBUS
namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop"_L1;
constexpr auto portalPath = "/org/freedesktop/portal/desktop"_L1;
constexpr auto portalInterface = "org.freedesktop.portal.Settings"_L1;
constexpr auto appearanceGroup = "org.freedesktop.appearance"_L1;
constexpr auto schemeKey = "color-scheme"_L1;

enum PortalScheme : std::uint8_t { NoPreference, PrefersDark };

uint schemeIn(const QDBusVariant &value)
{
    // The portal's Read method returns its value inside two nested variants.
    const QVariant scheme = value.variant();
    return scheme.metaType() == QMetaType::fromType<QDBusVariant>()
               ? scheme.value<QDBusVariant>().variant().toUInt()
               : scheme.toUInt();
}

} // namespace

void SystemScheme::onPortalReply(const QDBusVariant &value)
{
    if (const uint scheme = schemeIn(value); scheme != NoPreference)
        setDark(scheme == PrefersDark);
}

/// GNOME reports a switch to light as "no preference". The palette cannot settle that: it is known
/// only as it was at start-up.
void SystemScheme::onPortalSettingChanged(const QString &group, const QString &key,
                                          const QDBusVariant &value)
{
    if (group == appearanceGroup && key == schemeKey)
        setDark(schemeIn(value) == PrefersDark);
}
#endif

SystemScheme::SystemScheme(QObject *parent)
    : QObject(parent)
    , m_isDark(systemPrefersDark().value_or(Theme::instance().desktopPaletteIsDark()))
{
    // The user has to leave the game to change the system's setting.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this] { setDark(systemPrefersDark().value_or(m_isDark)); });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const QStyleHints *hints = QGuiApplication::styleHints();
    m_isDark = m_isDark || hints->colorScheme() == Qt::ColorScheme::Dark;
    connect(hints, &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); });
#endif
#ifdef JOKENPO_HAS_DBUS
    qRegisterMetaType<QDBusVariant>(); // Qt D-Bus looks the slots' types up by name.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portalService, portalPath, portalInterface, u"SettingChanged"_s, this,
                SLOT(onPortalSettingChanged(QString, QString, QDBusVariant)));
    auto read =
        QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, u"Read"_s);
    read << QString(appearanceGroup) << QString(schemeKey);
    bus.callWithCallback(read, this, SLOT(onPortalReply(QDBusVariant)));
#endif
}

void SystemScheme::setDark(bool dark)
{
    if (m_isDark == dark)
        return;
    m_isDark = dark;
    emit changed();
}

} // namespace jokenpo
