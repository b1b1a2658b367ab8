#include "support/screen_checks.h"
#include "support/test_registry.h"
#include "support/tour.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QStackedWidget>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Tours every screen. A tour takes a while, so each makes several checks. Of the two fonts that
/// Linux desktops mostly have, DejaVu Sans is the wider, and Noto Sans has much taller lines.
class TourTest : public WindowTest
{
    Q_OBJECT

    static constexpr auto fiveMoves = "[match]\nvariant=spock";

private slots:
    void everyScreenFitsCanBeReadAndIsReachedByTab()
    {
        const SystemFont font(u"DejaVu Sans"_s, 10);
        const int found = tourEveryScreen("[match]\nscoring=streak\n[view]\ntheme=light",
                                          Language::English, [](WindowDriver &driver) {
                                              driver.resize(1024, 640);
                                              return misfits(driver.window())
                                                     + faintTextIn(driver.window())
                                                     + faultsOfTabbing(driver);
                                          });
        QCOMPARE(found, 0);
    }

    void everyScreenFitsTheSmallestWindowInPortuguese_data()
    {
        QTest::addColumn<QString>("family");
        QTest::addColumn<QByteArray>("theme");
        QTest::newRow("DejaVu Sans, dark") << u"DejaVu Sans"_s << "dark"_ba;
        QTest::newRow("Noto Sans, light") << u"Noto Sans"_s << "light"_ba;
    }

    void everyScreenFitsTheSmallestWindowInPortuguese()
    {
        QFETCH(const QString, family);
        QFETCH(const QByteArray, theme);
        if (!QFontDatabase::hasFamily(family))
            QSKIP(qPrintable("Not installed: "_L1 + family));
        const SystemFont font(family, 10);
        const int found = tourEveryScreen(
            fiveMoves + "\n[view]\ntheme="_ba + theme, Language::Portuguese,
            [](WindowDriver &driver) {
                driver.resize(960, 540);
                const QStringList faults =
                    misfits(driver.window(), Scrolling::Vertical) + arenaOverlaps(driver);
                driver.resize(1024, 640);
                return faults + misfits(driver.window()) + faintTextIn(driver.window());
            });
        QCOMPARE(found, 0);
    }

    void fullScreenEnlargesEveryScreenAndLeavesNoTrace()
    {
        const SystemFont font(u"DejaVu Sans"_s, 10);
        const int plainText = QFontMetrics(QApplication::font()).height();
        QSet<const QWidget *> pages;
        const int found =
            tourEveryScreen(fiveMoves, Language::Portuguese, [&](WindowDriver &driver) {
                // Each change of zoom takes up to a second, so each page is switched only once.
                QStringList faults;
                const QWidget *page =
                    driver.window().findChild<QStackedWidget *>()->currentWidget();
                if (!pages.contains(page)) {
                    pages << page;
                    if (driver.window().isFullScreen())
                        driver.press(Qt::Key_F11);
                    driver.waitForLayout();
                    faults << tracesOfFullScreen(driver);
                }
                if (!driver.window().isFullScreen())
                    driver.press(Qt::Key_F11);
                driver.waitForLayout();
                if (driver.find("tabs")->fontMetrics().height() < 1.5 * plainText)
                    faults << u"the text did not grow"_s;
                return faults + misfits(driver.window());
            });
        Theme::instance().zoomToFill({0, 0});
        QCOMPARE(found, 0);
        QCOMPARE_GE(pages.size(), 6);
    }

    void everyScreenReflowsOrScrollsWithALargeFont_data()
    {
        QTest::addColumn<QString>("family");
        QTest::addColumn<int>("points");
        QTest::newRow("DejaVu Sans, 18 points") << u"DejaVu Sans"_s << 18;
        QTest::newRow("Noto Sans, 18 points") << u"Noto Sans"_s << 18;
        QTest::newRow("DejaVu Sans, 14 points") << u"DejaVu Sans"_s << 14;
    }

    void everyScreenReflowsOrScrollsWithALargeFont()
    {
        QFETCH(const QString, family);
        QFETCH(const int, points);
        if (!QFontDatabase::hasFamily(family))
            QSKIP(qPrintable("Not installed: "_L1 + family));
        const SystemFont font(family, points);
        const int found =
            tourEveryScreen(fiveMoves, Language::Portuguese, [](WindowDriver &driver) {
                // The window's frame and a panel take some of a 1366×768 screen.
                driver.resize(1358, 700);
                return misfits(driver.window(), Scrolling::Vertical) + arenaOverlaps(driver);
            });
        QCOMPARE(found, 0);
    }
};

REGISTER_TEST(TourTest)
#include "tour_test.moc"
