#include "support/desktop.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/theme/theme.h"

#include <QDBusConnection>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The part of the desktop portal that tells light from dark.
class MockPortal : public QObject
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

    // NOLINTBEGIN(readability-*): the portal's interface fixes these names.
public slots:
    QDBusVariant Read(const QString & /*group*/, const QString & /*key*/)
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }

signals:
    void SettingChanged(const QString &group, const QString &key, const QDBusVariant &value);
    // NOLINTEND(readability-*)
};

class SystemSchemeTest : public WindowTest
{
    Q_OBJECT

    Sandbox m_sandbox;
    Service m_daemon;
    MockPortal m_portal;

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT("dbus-daemon");
        const QByteArray address = startSessionBus(m_daemon, m_sandbox);
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        auto bus = QDBusConnection::connectToBus(QString::fromUtf8(address), u"portal"_s);
        QVERIFY(bus.registerService(u"org.freedesktop.portal.Desktop"_s));
        QVERIFY(bus.registerObject(u"/org/freedesktop/portal/desktop"_s, &m_portal,
                                   QDBusConnection::ExportAllContents));
    }

    void followsTheDesktopUntilThePlayerChooses_data()
    {
        QTest::addColumn<QColor>("desktopColor");
        QTest::newRow("light palette") << QColor(Qt::white);
        QTest::newRow("dark palette") << QColor(Qt::black);
    }

    void followsTheDesktopUntilThePlayerChooses()
    {
        const auto isDark = [] {
            return QApplication::palette().window().color().lightness() < 128;
        };
        QFETCH(const QColor, desktopColor);
        delete &Theme::instance(); // It notes the desktop's palette when it is made.
        QApplication::setPalette(QPalette(desktopColor));
        WindowDriver driver;
        QTRY_VERIFY(isDark());
        enum : std::uint8_t { NoPreference, Dark, Light };
        for (const uint scheme : {Light, Dark, NoPreference}) {
            emit m_portal.SettingChanged(u"org.freedesktop.appearance"_s, u"color-scheme"_s,
                                         QDBusVariant(scheme));
            QTRY_COMPARE(isDark(), scheme == Dark);
        }
        driver.chooseFromMenu("darkTheme");
        QVERIFY(isDark());
    }
};

REGISTER_TEST(SystemSchemeTest)
#include "system_scheme_test.moc"
