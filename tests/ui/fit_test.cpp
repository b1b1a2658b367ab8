#include "support/painted_text.h"
#include "support/screen_checks.h"
#include "support/test_registry.h"

#include <QFontDatabase>
#include <QScreen>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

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

    void theSetupFitsInEveryMode_data() { addLanguageRows(); }

    void theSetupFitsInEveryMode()
    {
        QFETCH(const Language, language);
        WindowDriver driver("[match]\nlength=rounds\n[seat2]\nplayer=cycle", {language, {}});
        for (const int mode : {0, 1, 2}) {
            driver.clickSegment("mode", mode);
            driver.openSetup();
            const QWidget *popup = QApplication::activePopupWidget();
            QCOMPARE(misfits(driver.window()), QStringList());
            QVERIFY(popup->screen()->availableGeometry().contains(popup->geometry()));
            driver.closeSetup();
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
        driver.typeName(u"Maria Eduarda Albuquerque de Vasconcelos"_s);
        QVERIFY(driver.find("handoverNotice")->isVisible());
        QCOMPARE(misfits(driver.window()), QStringList());
        driver.click("variant");
        QCOMPARE(misfits(driver.window()), QStringList());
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
