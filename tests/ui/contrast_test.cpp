#include "support/screen_checks.h"
#include "support/test_registry.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The tour measures the contrast of every screen. These are the windows that it does not open.
class ContrastTest : public WindowTest
{
    Q_OBJECT

private slots:
    void menusAndListsCanBeRead_data()
    {
        QTest::addColumn<QByteArray>("theme");
        for (const char *theme : {"light", "dark"})
            QTest::newRow(theme) << QByteArray(theme);
    }

    void menusAndListsCanBeRead()
    {
        QFETCH(const QByteArray, theme);
        WindowDriver driver("[view]\ntheme=" + theme);
        driver.press(Qt::Key_G, Qt::AltModifier);
        QVERIFY(QApplication::activePopupWidget());
        QCOMPARE(faintTextIn(*QApplication::activePopupWidget()), QStringList());
        QApplication::activePopupWidget()->close();
        driver.openSetup();
        driver.click("moreBots");
        driver.waitForLayout();
        QVERIFY(QApplication::activePopupWidget());
        QCOMPARE(faintTextIn(*QApplication::activePopupWidget()), QStringList());
    }
};

REGISTER_TEST(ContrastTest)
#include "contrast_test.moc"
