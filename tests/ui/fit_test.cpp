#include "support/painted_text.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "support/tour.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QScrollArea>
#include <QStackedWidget>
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

QStringList tracesOfFullScreen(WindowDriver &driver)
{
    const QSet<QString> before = layoutOf(driver.window());
    for (int time = 0; time < 2; ++time) {
        driver.press(Qt::Key_F11);
        driver.waitForLayout();
    }
    QStringList faults;
    for (const QString &moved : layoutOf(driver.window()) - before)
        faults << "afterwards it is "_L1 + moved;
    return faults;
}

} // namespace

/// While it lives, this is the desktop's font.
class SystemFont
{
public:
    SystemFont(const QString &family, int points) { apply(QFont(family, points)); }
    ~SystemFont() { apply(m_before); }
    Q_DISABLE_COPY_MOVE(SystemFont)

private:
    static void apply(const QFont &font)
    {
        delete &Theme::instance(); // It notes the desktop's font when it is made.
        QApplication::setFont(font);
    }

    QFont m_before = QApplication::font();
};

/// Whether everything fits, with each of the two fonts that Linux desktops mostly have. Noto Sans
/// is the narrower, and has much taller lines.
class FitTest : public WindowTest
{
    Q_OBJECT

    std::optional<SystemFont> m_font;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("family");
        for (const char *family : {"DejaVu Sans", "Noto Sans"})
            QTest::newRow(family) << QString::fromLatin1(family);
    }

    void init()
    {
        WindowTest::init();
        QFETCH_GLOBAL(const QString, family);
        if (!QFontDatabase::hasFamily(family))
            QSKIP(qPrintable("Not installed: "_L1 + family));
        m_font.emplace(family, 10);
        QCOMPARE(QFontInfo(QApplication::font()).family(), family);
    }

    void cleanup() { m_font.reset(); }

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

    void everyScreenFitsASmallWindowInEnglish()
    {
        const int found =
            tourEveryScreen("[match]\nvariant=spock", Language::English, [](WindowDriver &driver) {
                driver.resize(1024, 640);
                return misfits(driver.window());
            });
        QCOMPARE(found, 0);
    }

    void everyScreenFitsASmallWindowInPortuguese()
    {
        const int found = tourEveryScreen(
            "[match]\nvariant=spock", Language::Portuguese, [](WindowDriver &driver) {
                driver.resize(960, 540);
                QStringList faults = misfits(driver.window(), Scrolling::Vertical);
                faults << arenaOverlaps(driver);
                driver.resize(1024, 640);
                return faults + misfits(driver.window());
            });
        QCOMPARE(found, 0);
    }

    void fullScreenEnlargesEveryScreenAndLeavesNoTrace()
    {
        const int plainText = QFontMetrics(QApplication::font()).height();
        QSet<const QWidget *> pages;
        const int found = tourEveryScreen(
            "[match]\nvariant=spock", Language::Portuguese, [&](WindowDriver &driver) {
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
        QTest::addColumn<int>("points");
        QTest::newRow("14 points") << 14;
        QTest::newRow("18 points") << 18;
    }

    void everyScreenReflowsOrScrollsWithALargeFont()
    {
        QFETCH(const int, points);
        const SystemFont font(QApplication::font().family(), points);
        const int found = tourEveryScreen(
            "[match]\nvariant=spock", Language::Portuguese, [&](WindowDriver &driver) {
                // The window's frame and a panel take some of a 1366×768 screen.
                driver.resize(1358, 700);
                return misfits(driver.window(), Scrolling::Vertical) + arenaOverlaps(driver);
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
};

REGISTER_TEST(FitTest)
#include "fit_test.moc"
