#include "support/command_line.h"
#include "support/desktop.h"
#include "support/screen_reader.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Plays the real program under an X server and under Weston. A number of two digits names a key by
/// its position: 10 to 14 are the top row's 1 to 5, 38 to 42 are a US keyboard's ASDFG, and 29 to
/// 33 its YUIOP.
class RealKeyboardTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = Desktop::neededPrograms;

private:
    static constexpr auto againstRock = "[seat2]\nplayer=rock";
    static constexpr auto twoPeople = "[seat2]\nplayer=person";
    static constexpr int patience = 20'000;

    void launch(bool isOnWayland, const QString &layouts, const QByteArray &settings)
    {
        m_desktop.closePrograms();
        QDir(m_desktop.home().path(u"jokenpo"_s)).removeRecursively();
        m_desktop.home().write(u"jokenpo/jokenpo.conf"_s,
                               pastTheBet(settings) + "\n[view]\nreducedMotion=true");
        Desktop::setLayouts(layouts);
        if (isOnWayland)
            m_desktop.startWayland();
        m_desktop.launch();
    }

    void launchWithReader(bool isOnWayland, const QString &layouts, const QByteArray &settings)
    {
        qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        launch(isOnWayland, layouts, settings);
        waitFor(uR"(button\|Scissors\|)"_s);
    }

    void waitFor(const QString &pattern) const
    {
        if (!QTest::qWaitFor([&] { return m_reader.shows(pattern); }, patience))
            throw std::runtime_error("the window does not show " + pattern.toStdString());
    }

    /// The initials of both moves of every round in the history, such as "rp sp".
    static QString roundsPlayed()
    {
        QProcess cli;
        cli.start(programPath("jokenpo-cli"), {u"export"_s});
        cli.waitForFinished();
        const QRegularExpression moves(
            uR"(,(r|p|s)(?:ock|aper|cissors),(r|p|s)(?:ock|aper|cissors),)"_s);
        QStringList rounds;
        for (const QRegularExpressionMatch &round :
             moves.globalMatch(QString::fromUtf8(cli.readAll())))
            rounds << round.captured(1) + round.captured(2);
        return rounds.join(u' ');
    }

    static void addPlatformRows()
    {
        QTest::addColumn<bool>("isOnWayland");
        QTest::newRow("X11") << false;
        QTest::newRow("Wayland") << true;
    }

    Desktop m_desktop;
    ScreenReader m_reader;

private slots:
    void initTestCase()
    {
        if (!QT_CONFIG(accessibility_atspi_bridge))
            QSKIP("This Qt was built without AT-SPI.");
    }

    void init() { qunsetenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON"); }

    void everyTapThrowsAndAHeldKeyThrowsOnce_data() { addPlatformRows(); }
    void everyTapThrowsAndAHeldKeyThrowsOnce()
    {
        QFETCH(const bool, isOnWayland);
        launch(isOnWayland, u"us"_s, againstRock);
        Desktop::press(u"2 2 2 3"_s);
        Desktop::hold(u"1"_s, 1500ms);
        Desktop::press(u"1 3"_s);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"pr pr pr sr rr rr sr"_s, patience);
    }

    /// With a screen reader, Qt 6.4 delays key events and strips them of their timestamps.
    void aHeldKeyThrowsOnceWithAScreenReader()
    {
        launchWithReader(false, u"us"_s, againstRock);
        Desktop::press(u"2 2"_s);
        Desktop::hold(u"1"_s, 1500ms);
        Desktop::press(u"1 3"_s);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"pr pr rr rr sr"_s, patience);
    }

    void twoPeoplePressAtOnce_data() { addPlatformRows(); }
    void twoPeoplePressAtOnce()
    {
        QFETCH(const bool, isOnWayland);
        launch(isOnWayland, u"us"_s, twoPeople);
        Desktop::pressTogether(u"a u"_s);
        Desktop::pressTogether(u"i s"_s);
        Desktop::press(u"d"_s);
        Desktop::hold(u"y"_s, 1200ms);
        Desktop::press(u"a i"_s);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"rp ps sr rs"_s, patience);
    }

    void keysWorkByPositionAndShowTheirOwnLetters_data()
    {
        QTest::addColumn<bool>("isOnWayland");
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("rockKeys");
        for (const bool isOnWayland : {false, true}) {
            for (const auto &[layout, keys] :
                 {std::pair("fr", "Q and Y"), std::pair("cz", "A and Z"),
                  std::pair("ru", "Ф and Н"), std::pair("br", "A and Y")}) {
                QTest::addRow("%s on %s", layout, isOnWayland ? "Wayland" : "X11")
                    << isOnWayland << QString::fromUtf8(layout) << QString::fromUtf8(keys);
            }
        }
    }

    void keysWorkByPositionAndShowTheirOwnLetters()
    {
        QFETCH(const bool, isOnWayland);
        QFETCH(const QString, layout);
        QFETCH(const QString, rockKeys);
        launchWithReader(isOnWayland, layout, againstRock);
        QVERIFY(m_reader.shows(uR"(button\|Paper\|.*Key: 2$)"_s));
        Desktop::press(u"10 11 12"_s);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"rr pr sr"_s, patience);

        // 37 is Ctrl, 56 a US keyboard's B and 43 its H.
        Desktop::pressTogether(u"37 13"_s);
        waitFor(uR"(button\|Bait\|)"_s);
        Desktop::press(u"36"_s);
        waitFor(uR"(^chart\|Notebook\|)"_s);
        const QStringList withoutHint = m_reader.tree();
        Desktop::press(u"43"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_reader.tree() != withoutHint, patience);
        Desktop::pressTogether(u"37 56"_s);
        waitFor(uR"(cell\|.*They played Rock)"_s);

        launchWithReader(isOnWayland, layout, twoPeople);
        QVERIFY(m_reader.shows(uR"(button\|Rock\|.*Keys: %1$)"_s.arg(rockKeys)));
        Desktop::press(u"38 30 39 31 40 29"_s);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"rp ps sr"_s, patience);
    }

    void theButtonsFollowASwitchOfLayout_data() { addPlatformRows(); }
    void theButtonsFollowASwitchOfLayout()
    {
        QFETCH(const bool, isOnWayland);
        launchWithReader(isOnWayland, isOnWayland ? u"us,ru"_s : u"us"_s, twoPeople);
        QVERIFY(m_reader.shows(u"Keys: A and Y"_s));
        if (!isOnWayland)
            Desktop::setLayouts(u"ru"_s);
        // For these letters xdotool switches to the second layout, if there are two.
        Desktop::press(u"Cyrillic_ef Cyrillic_en"_s);
        waitFor(u"Keys: Ф and Н"_s);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"rr"_s, patience);
    }

    void waylandFindsTheIconAndFillsTheScreen()
    {
        launch(true, u"us"_s, againstRock);
        // A compositor takes the icon from the menu entry of this name.
        QVERIFY(m_desktop.gameLogs(uR"(set_app_id\("org\.jokenpo\.Jokenpo"\))"_s));
        const QString wholeScreen = uR"(set_window_geometry\(0, 0, 1400, 900\))"_s;
        QVERIFY(!m_desktop.gameLogs(wholeScreen));
        Desktop::press(u"F11"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.gameLogs(wholeScreen), patience);
        Desktop::press(u"2 Escape"_s);
        QTRY_VERIFY_WITH_TIMEOUT(m_desktop.gameLogs(u"unset_fullscreen"_s), patience);
        QTRY_COMPARE_WITH_TIMEOUT(roundsPlayed(), u"pr"_s, patience);
    }
};

REGISTER_TEST(RealKeyboardTest)
#include "real_keyboard_test.moc"
