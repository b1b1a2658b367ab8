#include "support/desktop.h"
#include "support/screen_reader.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Types into Qt's own file dialog, whose completer behaves as it does for users only on a display.
class FileDialogTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = Desktop::neededPrograms;

private slots:
    void aTypedFolderBringsNothingFromItsParent()
    {
        if (!QT_CONFIG(accessibility_atspi_bridge))
            QSKIP("This Qt was built without AT-SPI.");
        Desktop desktop;
        const Sandbox &home = desktop.home();
        const ScreenReader reader;
        // It takes a folder with a one-letter name to bring the fault out.
        for (const QString &bot : {u"w/stray.py"_s, u"w/class/a.py"_s, u"w/class/b.py"_s})
            home.write(bot, "print('ready')");
        desktop.game().setWorkingDirectory(home.path(u"w"_s));
        desktop.launch();

        Desktop::press(u"ctrl+2 shift+Tab Return"_s);
        desktop.focus(u"Choose a folder"_s);
        Desktop::enter(home.path(u"w/class"_s));
        QTRY_VERIFY_WITH_TIMEOUT(reader.shows(uR"(\bb\.py)"_s), 30'000);
        QVERIFY(!reader.shows(u"stray"_s));
    }
};

REGISTER_TEST(FileDialogTest)
#include "file_dialog_test.moc"
