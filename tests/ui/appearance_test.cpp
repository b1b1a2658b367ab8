#include "support/paint_counter.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class AppearanceTest : public WindowTest
{
    Q_OBJECT

private slots:
    void escapeLeavesFullScreen()
    {
        WindowDriver driver;
        driver.chooseFromMenu("fullScreen");
        QVERIFY(driver.window().isFullScreen());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen());
    }

    void theMenuShowsWhetherTheWindowIsFullScreen()
    {
        WindowDriver driver;
        const auto *item = driver.window().findChild<QAction *>(u"fullScreen"_s);
        driver.press(Qt::Key_F11);
        driver.press(Qt::Key_Escape);
        driver.chooseFromMenu("systemTheme");
        QVERIFY(!item->isChecked());
        driver.press(Qt::Key_F11);
        QVERIFY(driver.window().isFullScreen());
        QVERIFY(item->isChecked());
        driver.press(Qt::Key_F11);
        QVERIFY(!driver.window().isFullScreen());
    }

    void theFormulaIsOneClickFromTheRules()
    {
        WindowDriver driver;
        driver.press(Qt::Key_F1);
        for (const bool isShown : {false, true, false}) {
            QCOMPARE(driver.find("formulaResult")->isVisible(), isShown);
            QCOMPARE(driver.find("scoringRules")->isVisible(), !isShown);
            driver.click("showFormula");
        }
    }

    void eachTermOfTheRulesIsLevelWithItsMeaning()
    {
        WindowDriver driver({}, {Language::Portuguese, 1});
        driver.press(Qt::Key_F1);
        driver.resize(960, 540);
        const QList<QLabel *> labels = driver.find("scoringRules")->findChildren<QLabel *>();
        QCOMPARE(labels.size(), 11); // The title, and five pairs.
        for (qsizetype term = 1; term < labels.size(); term += 2) {
            QCOMPARE(labels[term]->y(), labels[term + 1]->y());
            QVERIFY(labels[term]->alignment() & labels[term + 1]->alignment() & Qt::AlignTop);
        }
    }

    void escapeLeavesFullScreenAfterAMatch()
    {
        WindowDriver driver("[match]\nlength=rounds\nrounds=1\n[view]\nreducedMotion=true");
        driver.press(Qt::Key_F11);
        driver.type(u"1"_s);
        QTRY_VERIFY(driver.find("rematch")->hasFocus());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen());
    }

    void buttonsStayRoundAtEveryZoom()
    {
        WindowDriver driver("[seat1]\nplayer=rock");
        for (const int height : {800, 900, 1000, 1080, 1200, 1440}) {
            Theme::instance().zoomToFill({2 * height, height});
            driver.resize(2 * height, height);
            const QWidget *run = driver.find("run");
            const QImage button =
                driver.screenshot().copy({run->mapTo(&driver.window(), QPoint()), run->size()});
            QCOMPARE_NE(button.pixel(3, 3), button.pixel(button.width() / 2, 3));
        }
        Theme::instance().zoomToFill({0, 0});
    }

    void oneThemeFeedsWidgetsAndArena()
    {
        WindowDriver driver("[seat2]\nplayer=rock\n[view]\nreducedMotion=true");
        driver.type(u"111"_s);
        for (const bool dark : {true, false}) {
            driver.chooseFromMenu(dark ? "darkTheme" : "lightTheme");
            const QImage picture = driver.screenshot();
            for (const char *name : {"arena", "mindPanel", "roundStrip"}) {
                const QWidget *widget = driver.find(name);
                const QPoint spot = widget->mapTo(&driver.window(), QPoint(widget->width() / 2, 2));
                QCOMPARE(picture.pixelColor(spot).lightness() < 128, dark);
            }
        }
    }

    void paintsNothingWhenIdle()
    {
        WindowDriver driver("[seat2]\nplayer=rock\n[match]\nlength=rounds\nrounds=2");
        const auto isStill = [] {
            const PaintCounter counter(qApp);
            QTest::qWait(700);
            return counter.paints() == 0;
        };
        const PaintCounter ofThrow(qApp);
        driver.type(u"2"_s);
        QTRY_VERIFY(ofThrow.paints() > 0);
        QTRY_VERIFY_WITH_TIMEOUT(isStill(), 60'000);
        driver.type(u"2"_s);
        driver.waitForRest();
        QTRY_VERIFY_WITH_TIMEOUT(isStill(), 60'000);
    }

    void reducedMotionShowsStillPictures()
    {
        WindowDriver driver(
            "[seat2]\nplayer=rock\n[match]\nlength=rounds\nrounds=2\n[view]\nreducedMotion=true");
        for (int round = 0; round < 2; ++round) {
            driver.type(u"2"_s);
            waitForTasks(); // The ending's tell is found in the background.
            driver.waitForLayout();
            const QImage first = driver.find("arena")->grab().toImage();
            QTest::qWait(150);
            QCOMPARE(driver.find("arena")->grab().toImage(), first);
        }
        QCOMPARE(driver.items("trophy").size(), 1);
    }

    void aDamagedGeometryFallsBack()
    {
        WindowDriver driver("[view]\ngeometry=@ByteArray(\\x1\\xd9\\xd0\\xcb\\0\\x3junk)");
        QCOMPARE(driver.window().size(), QSize(1280, 800));
    }
};

REGISTER_TEST(AppearanceTest)
#include "appearance_test.moc"
