#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/widgets/segmented_control.h"

#include <QMenuBar>
#include <QToolTip>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class KeyboardTest : public WindowTest
{
    Q_OBJECT

private slots:
    void noTwoItemsOfAMenuShareALetter_data() { addLanguageRows(); }
    void noTwoItemsOfAMenuShareALetter()
    {
        QFETCH(const Language, language);
        WindowDriver driver({}, {language, 1});
        auto *bar = driver.window().findChild<QMenuBar *>();
        for (const QWidget *menu : bar->findChildren<QWidget *>() + QList<QWidget *>{bar}) {
            QSet<QKeySequence> taken;
            for (const QAction *action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(action->text().isEmpty() || (!key.isEmpty() && !taken.contains(key)),
                         qPrintable(action->text()));
                taken << key;
            }
        }
    }

    void everyPagesKeyWorksOnEveryPage()
    {
        WindowDriver driver;
        const std::array keys{Qt::Key_1, Qt::Key_4, Qt::Key_2, Qt::Key_3};
        for (int from = 0; from <= std::ssize(keys); ++from) {
            for (int page = 0; const Qt::Key key : keys) {
                driver.clickSegment("tabs", from);
                driver.press(key, Qt::ControlModifier);
                QCOMPARE(driver.find<SegmentedControl>("tabs")->current(), page++);
            }
        }
    }

    void arrowsGoThroughTheTabs()
    {
        WindowDriver driver;
        const auto *tabs = driver.find<SegmentedControl>("tabs");
        for (int presses = 0; presses < 20 && !tabs->isAncestorOf(QApplication::focusWidget());
             ++presses)
            driver.press(Qt::Key_Tab);
        for (const int page : {1, 2, 3, 4}) {
            driver.press(Qt::Key_Right);
            QCOMPARE(tabs->current(), page);
        }
    }

    void arrowsReadTheForecastChart()
    {
        WindowDriver driver("[view]\nreducedMotion=true\nshowMore=true");
        driver.type(u"12312"_s);
        driver.find("forecastChart")->setFocus();
        driver.press(Qt::Key_Left);
        driver.press(Qt::Key_Left);
        QVERIFY(QToolTip::text().contains(QRegularExpression(uR"(Round\W4:\WRock\W\d+%)"_s)));
    }
};

REGISTER_TEST(KeyboardTest)
#include "keyboard_test.moc"
