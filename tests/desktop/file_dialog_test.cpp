#include "support/desktop.h"

#include <QFile>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Types into Qt's own file dialog, whose completer behaves as it does for users only on a display.
class FileDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void aTypedFolderBringsNothingFromItsParent()
    {
        Desktop desktop;
        const Sandbox &home = desktop.home();
        // It takes a folder with a one-letter name to bring the fault out.
        for (const QString &bot : {u"w/stray.py"_s, u"w/class/a.py"_s, u"w/class/b.py"_s})
            home.write(bot, "open(__file__ + '.ran', 'w')");
        desktop.game().setWorkingDirectory(home.path(u"w"_s));
        desktop.launch();

        constexpr int tabsFromAddFolderToStart = 6;
        Desktop::press(u"ctrl+2 "_s + u"shift+Tab "_s.repeated(tabsFromAddFolderToStart)
                       + u"Return"_s);
        desktop.focus(u"Choose bots"_s);
        Desktop::enter(home.path(u"w/class"_s));
        QTRY_VERIFY_WITH_TIMEOUT(!desktop.shows(u"Choose bots"_s), 30'000);
        desktop.focus(u"Jokenpo"_s);
        Desktop::press(u"Tab "_s.repeated(tabsFromAddFolderToStart) + u"Return"_s);

        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.path(u"w/class/b.py.ran"_s)), 30'000);
        QVERIFY(!QFile::exists(home.path(u"w/stray.py.ran"_s)));
    }
};

QTEST_GUILESS_MAIN(FileDialogTest)
#include "file_dialog_test.moc"
