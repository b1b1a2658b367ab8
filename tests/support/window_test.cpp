#include "support/system.h"
#include "support/window_driver.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo::test {

void WindowTest::initMain()
{
    static const Sandbox home;
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(home.path()));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("FONTCONFIG_FILE", QFile::encodeName(dataPath(u"fonts.conf"_s)));
    qunsetenv("QT_SCALE_FACTOR");
    qunsetenv("QT_FONT_DPI");
    qunsetenv("LANGUAGE");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QString screenFile = dataPath(u"screen.json"_s);
    if (!isOnLinux()) {
        // There the offscreen platform looks for no fonts, and a drive's colon would end its
        // option.
        if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
            qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
        QDir::setCurrent(dataPath({}));
        screenFile = u"screen.json"_s;
    }
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("JOKENPO_TEST_PLATFORM", "offscreen:configfile="_L1 + screenFile)
                .toLocal8Bit());
}

void WindowTest::addLanguageRows()
{
    QTest::addColumn<Language>("language");
    QTest::addColumn<bool>("portuguese");
    QTest::newRow("en") << Language::English << false;
    QTest::newRow("pt_BR") << Language::Portuguese << true;
}

void WindowTest::init()
{
    // The offscreen platform remarks on each window call that it does not implement.
    QTest::failOnWarning(QRegularExpression(u"^(?!This plugin does not support)"_s));
}

} // namespace jokenpo::test
