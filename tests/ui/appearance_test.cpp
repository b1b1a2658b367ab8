#include "support/paint_counter.h"
#include "support/painted_text.h"
#include "support/tour.h"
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

namespace {

/// Whether a layout, short of room, has pushed two of its items over each other.
bool hasOverlap(const QLayout *layout)
{
    QRegion taken;
    for (int index = 0; qobject_cast<const QBoxLayout *>(layout) && index < layout->count();
         ++index) {
        QLayoutItem *item = layout->itemAt(index);
        if (item->isEmpty())
            continue;
        if (taken.intersects(item->geometry()) || hasOverlap(item->layout()))
            return true;
        taken += item->geometry();
    }
    return false;
}

enum class Scrolling : std::uint8_t { None, Vertical };

bool sticksOut(const QWidget &widget, Scrolling allowed)
{
    const QWidget *parent = widget.parentWidget();
    const auto *area = qobject_cast<QScrollArea *>(parent->parentWidget());
    if (allowed == Scrolling::Vertical && area && area->widget() == &widget)
        return widget.width() > parent->width();
    return !parent->rect().contains(widget.geometry());
}

/// The widgets that stick out of their parent, are too small for their content, or need scrolling.
QStringList misfits(QWidget &window, Scrolling allowed = Scrolling::None)
{
    QStringList found;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->isWindow())
            continue;
        const auto *label = qobject_cast<QLabel *>(widget);
        const bool wraps = label && label->wordWrap();
        const bool showsText =
            label || qobject_cast<QAbstractButton *>(widget) || qobject_cast<QComboBox *>(widget);
        const QSize needed =
            wraps ? QSize(0, label->heightForWidth(label->width())) : widget->minimumSizeHint();
        const bool isCramped = showsText && widget->size().expandedTo(needed) != widget->size();
        if (isCramped || hasOverlap(widget->layout()) || sticksOut(*widget, allowed)) {
            found << u"%1 %2 %3 at %4 in a %5"_s.arg(
                QLatin1StringView(widget->metaObject()->className()), widget->objectName(),
                widget->property("text").toString(), QDebug::toString(widget->geometry()),
                QLatin1StringView(widget->parent()->metaObject()->className()));
        }
    }
    return found;
}

/// The texts and buttons in the arena that cover one another, or stick out of it.
QStringList arenaOverlaps(WindowDriver &driver)
{
    const QWidget *arena = driver.find("arena");
    if (!arena->isVisible())
        return {};
    QRegion taken = QRegion(arena->rect().adjusted(-99, -99, 99, 99)) - arena->rect();
    for (const QWidget *button : arena->findChildren<QAbstractButton *>()) {
        if (button->isVisible())
            taken += QRect(button->mapTo(arena, QPoint()), button->size());
    }
    QStringList found;
    for (const char *name : {"roundCounter", "standing", "bubble", "headline", "caption", "verdict",
                             "lastRound", "tell", "forfeit"}) {
        for (const QQuickItem *item : driver.items(name)) {
            const QRect place =
                item->mapRectToScene(item->boundingRect()).toRect().adjusted(1, 1, -1, -1);
            if (taken.intersects(place))
                found << u"the arena's %1 has no room"_s.arg(QLatin1StringView(name));
            taken += place;
        }
    }
    return found;
}

/// While it lives, the desktop's font has this size.
class SystemFont
{
public:
    explicit SystemFont(int points) { apply(points); }
    ~SystemFont() { apply(m_before); }
    Q_DISABLE_COPY_MOVE(SystemFont)

private:
    static void apply(int points)
    {
        delete &Theme::instance(); // It notes the desktop's font when it is made.
        QFont font = QApplication::font();
        font.setPointSize(points);
        QApplication::setFont(font);
    }

    int m_before = QApplication::font().pointSize();
};

QSet<QString> layoutOf(const QWidget &window)
{
    QSet<QString> places;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (widget->isVisible())
            places << QDebug::toString(std::pair(widget, widget->geometry()))
                          + widget->font().toString();
    }
    return places;
}

} // namespace

class AppearanceTest : public WindowTest
{
    Q_OBJECT

private slots:
    void nothingIsClipped_data() { addLanguageRows(); }
    void nothingIsClipped()
    {
        QFETCH(const Language, language);
        const QByteArray name = "name=Maria Eduarda Albuquerque de Vasconcelos\n";
        const QList<QByteArray> lineups{
            "[seat1]\n" + name,
            "[seat1]\n" + name + "[seat2]\nplayer=person\n" + name,
            "[seat1]\nplayer=reaction-matrix\n",
            "[seat2]\nplayer=champion\n",
        };
        for (const QByteArray &lineup : lineups) {
            WindowDriver driver(lineup + "[match]\nvariant=spock\nlength=rounds\nrounds=30\n"
                                    + "[view]\nreducedMotion=true",
                                {language, 1});
            driver.type(u"1213141512ayayauau"_s);
            driver.click("variant");
            driver.click("variant");
            for (const QSize size : {QSize(1024, 640), QSize(1280, 800), QSize(2560, 1440)}) {
                for (const int page : {4, 3, 2, 1, 0}) {
                    driver.clickSegment("tabs", page);
                    driver.resize(size.width(), size.height());
                    QCOMPARE(driver.window().size(), size);
                    QCOMPARE(misfits(driver.window()).join(u'\n'), QString());
                }
            }
        }
    }

    void everyMoveSaysAllThatItBeatsInTheSmallestWindow_data() { addLanguageRows(); }
    void everyMoveSaysAllThatItBeatsInTheSmallestWindow()
    {
        QFETCH(const Language, language);
        WindowDriver driver("[match]\nvariant=spock", {language, 1});
        driver.resize(960, 540);
        for (const char *move : {"rock", "paper", "scissors", "lizard", "spock"}) {
            QWidget *button = driver.find(move);
            const QString painted = PaintedText(button).words();
            QVERIFY2(painted.contains(button->accessibleDescription().section(u'.', 0, 0)),
                     qPrintable(painted));
        }
    }

    void noticesLeaveRoomForTheArena()
    {
        WindowDriver driver(
            "[match]\nvariant=spock\nlength=best-of\nbestOf=15\n[view]\nreducedMotion=true",
            {Language::Portuguese, {}});
        driver.resize(1024, 640);
        driver.type(u"1"_s);
        driver.click("newMatchButton");
        driver.relaunch({Language::Portuguese, {}});
        driver.type(u"1"_s);
        QCOMPARE(misfits(driver.window()), QStringList());
        driver.click("name1");
        driver.type(u"Maria Eduarda Albuquerque de Vasconcelos"_s);
        QVERIFY(driver.find("handoverNotice")->isVisible());
        QCOMPARE(misfits(driver.window()), QStringList());
        driver.click("variant");
        QCOMPARE(misfits(driver.window()), QStringList());
    }

    void everyScreenFitsASmallWindow_data() { addLanguageRows(); }
    void everyScreenFitsASmallWindow()
    {
        QFETCH(const Language, language);
        const int found =
            tourEveryScreen("[match]\nvariant=spock", language, [](WindowDriver &driver) {
                driver.resize(1024, 640);
                return misfits(driver.window());
            });
        QCOMPARE(found, 0);
    }

    void everyScreenReflowsOrScrolls_data()
    {
        QTest::addColumn<int>("points");
        QTest::addColumn<QSize>("size");
        // The window's frame and a panel take some of a 1366×768 screen.
        QTest::newRow("14 points") << 14 << QSize(1358, 700);
        QTest::newRow("18 points") << 18 << QSize(1358, 700);
        QTest::newRow("960×540") << 10 << QSize(960, 540);
    }

    void everyScreenReflowsOrScrolls()
    {
        QFETCH(const int, points);
        QFETCH(const QSize, size);
        const SystemFont font(points);
        const int found = tourEveryScreen(
            "[match]\nvariant=spock", Language::Portuguese, [&](WindowDriver &driver) {
                driver.resize(size.width(), size.height());
                return misfits(driver.window(), Scrolling::Vertical) + arenaOverlaps(driver);
            });
        QCOMPARE(found, 0);
    }

    void fullScreenEnlargesEveryScreenAndLeavesNoTrace()
    {
        const int found = tourEveryScreen(
            "[match]\nvariant=spock", Language::Portuguese, [](WindowDriver &driver) {
                const QSet<QString> before = layoutOf(driver.window());
                const int textBefore = driver.find("tabs")->fontMetrics().height();
                driver.press(Qt::Key_F11);
                QTest::qWait(50);
                QStringList faults = misfits(driver.window());
                if (driver.find("tabs")->fontMetrics().height() < 1.5 * textBefore)
                    faults << u"the text did not grow"_s;
                driver.press(Qt::Key_F11);
                QTest::qWait(50);
                for (const QString &moved : layoutOf(driver.window()) - before)
                    faults << "afterwards it is "_L1 + moved;
                return faults;
            });
        QCOMPARE(found, 0);
    }

    void theStandingsShowWholeNamesInASmallWindow()
    {
        WindowDriver driver({}, {Language::Portuguese, 1});
        driver.resize(1024, 640);
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("runTournament");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.model().tournament.isUnderWay(), 120'000);
        const auto *table = driver.find<QTableView>("standings");
        QTRY_COMPARE_GE(table->columnWidth(1),
                        static_cast<const QAbstractItemView *>(table)->sizeHintForColumn(1));
    }

    void escapeLeavesFullScreen()
    {
        WindowDriver driver;
        driver.chooseFromMenu("fullScreen");
        QVERIFY(driver.window().isFullScreen());
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen());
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

    void theWindowSaysThatItIsMuted()
    {
        WindowDriver driver;
        QCOMPARE(driver.text("muteSign"), QString());
        driver.press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(driver.text("muteSign"), u"Muted"_s);
        driver.relaunch({Language::Portuguese, 1});
        driver.resize(1024, 640);
        QCOMPARE(driver.text("muteSign"), u"Sem som"_s);
        QCOMPARE(misfits(driver.window()), QStringList());
    }

    void oneThemeFeedsWidgetsAndArena()
    {
        WindowDriver driver;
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
        driver.type(u"2"_s);
        QVERIFY(!isStill());
        QTRY_VERIFY(isStill());
        driver.type(u"2"_s);
        driver.waitForRest();
        QTRY_VERIFY_WITH_TIMEOUT(isStill(), 15'000);
    }

    void reducedMotionShowsStillPictures()
    {
        WindowDriver driver(
            "[seat2]\nplayer=rock\n[match]\nlength=rounds\nrounds=2\n[view]\nreducedMotion=true");
        for (int round = 0; round < 2; ++round) {
            driver.type(u"2"_s);
            QTest::qWait(40);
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

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
