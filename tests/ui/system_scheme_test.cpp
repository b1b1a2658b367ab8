#include "support/desktop.h"
#include "support/window_driver.h"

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

private slots:
    void followsTheDesktopUntilThePlayerChooses()
    {
        const Sandbox sandbox;
        Service daemon;
        const QByteArray address = startSessionBus(daemon, sandbox);
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);

        MockPortal portal;
        auto bus = QDBusConnection::connectToBus(QString::fromUtf8(address), u"portal"_s);
        QVERIFY(bus.registerService(u"org.freedesktop.portal.Desktop"_s));
        QVERIFY(bus.registerObject(u"/org/freedesktop/portal/desktop"_s, &portal,
                                   QDBusConnection::ExportAllContents));

        const auto isDark = [] {
            return QApplication::palette().window().color().lightness() < 128;
        };
        WindowDriver driver;
        QTRY_VERIFY(isDark());
        emit portal.SettingChanged(u"org.freedesktop.appearance"_s, u"color-scheme"_s,
                                   QDBusVariant(2U));
        QTRY_VERIFY(!isDark());
        driver.chooseFromMenu("darkTheme");
        QVERIFY(isDark());
    }
};

QTEST_MAIN(SystemSchemeTest)
#include "system_scheme_test.moc"
