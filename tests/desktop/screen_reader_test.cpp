#include "support/desktop.h"
#include "support/screen_reader.h"
#include "support/test_registry.h"

#include <QDBusMessage>
#include <QDBusVariant>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Talks AT-SPI to the real program, as a screen reader does.
class ScreenReaderTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = Desktop::neededPrograms;

private:
    [[nodiscard]] bool shows(const char *pattern) const
    {
        return m_reader.shows(QString::fromUtf8(pattern));
    }

    Desktop m_desktop;
    ScreenReader m_reader;
    QStringList m_spoken;
    QString m_focus;

public slots:
    void onStateChanged(const QDBusMessage &signal)
    {
        const ScreenReader::Node node{signal.service(), signal.path()};
        const QString state = signal.arguments().at(0).toString();
        if (signal.arguments().at(1).toInt() == 0)
            return;
        if (state == "focused"_L1)
            m_focus = m_reader.name(node);
        if (state == "showing"_L1 && m_reader.role(node) == u"notification"_s)
            m_spoken << m_reader.name(node);
    }

    void onAnnouncement(const QDBusMessage &signal)
    {
        m_spoken << signal.arguments().at(3).value<QDBusVariant>().variant().toString();
    }

private slots:
    void initTestCase()
    {
        if (!QT_CONFIG(accessibility_atspi_bridge))
            QSKIP("This Qt was built without AT-SPI.");
        const QString events = u"org.a11y.atspi.Event.Object"_s;
        m_reader.bus().connect({}, {}, events, u"StateChanged"_s, this,
                               SLOT(onStateChanged(QDBusMessage)));
        m_reader.bus().connect({}, {}, events, u"Announcement"_s, this,
                               SLOT(onAnnouncement(QDBusMessage)));

        m_desktop.home().write(u"jokenpo/jokenpo.conf"_s,
                               pastTheBet("[seat2]\nplayer=rock\n[view]\nshowMore=true"));
        m_desktop.launch();
        QTRY_VERIFY_WITH_TIMEOUT(shows(R"(button\|Scissors\|)"), 30'000);
    }

    void eachResultIsSpoken()
    {
        Desktop::press(u"2"_s);
        QTRY_VERIFY(m_spoken.contains(
            "Round 1. Paper covers Rock. You win the round. Score: You 1, Always Rock 0"_L1));
        Desktop::press(u"3"_s);
        QTRY_VERIFY(m_spoken.back().startsWith("Round 2. Rock crushes Scissors."_L1));
        QCOMPARE(m_spoken.filter(u"Round 1. Paper"_s).size(), 1);
    }

    void theFocusIsFollowed()
    {
        Desktop::press(u"Tab"_s);
        QTRY_COMPARE(m_focus, u"Paper"_s);
    }

    void chartsAndTheSealAreText()
    {
        Desktop::press(u"1"_s); // The panel arrives once the matrix has counted something.
        QTRY_VERIFY(shows(R"(^chart\|Forecast\|Rock \d+%, Paper \d+%, Scissors \d+%)"));
        QVERIFY(shows(R"(^chart\|Reaction matrix\|.*After Rock: Rock \d)"));
        QVERIFY(shows(R"(^chart\|Forecast, round by round\|Round 3: Rock \d+%)"));
        QVERIFY(shows(R"(^chart\|Recent rounds\|Score: You 1, Always Rock 1\nRound 3\. )"));
        QVERIFY(shows(R"(\|Is it cheating\?\|.* [0-9a-f]{16}$)"));
        QVERIFY(shows(R"(\|Round 3\|.* Score: You 1, Always Rock 1)"));
    }

    void everyControlHasAName_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("landmark");
        QTest::newRow("finish") << u"ctrl+e"_s << uR"(button\|Rematch\|)"_s;
        QTest::newRow("tells") << u"ctrl+t"_s << uR"(\|Show the numbers\|)"_s;
        QTest::newRow("tournament") << u"ctrl+2"_s << uR"(^list item\|Champion\|)"_s;
        QTest::newRow("standings") << u"Return"_s << uR"(\|Matches played: 55 of 55\|)"_s;
        QTest::newRow("history") << u"ctrl+3"_s << uR"(cell\|You vs Always Rock)"_s;
        QTest::newRow("replay") << u"Return"_s << uR"(^slider\|Round\|)"_s;
        QTest::newRow("rules") << u"F1"_s << uR"(^chart\|Diagram: an arrow runs)"_s;
        QTest::newRow("challenges") << u"ctrl+4"_s << uR"(button\|Moody\|.*Opens at 4 stars)"_s;
        QTest::newRow("notebook") << u"Return 1"_s << uR"(^chart\|Notebook\|What it played next)"_s;
        QTest::newRow("puzzle") << u"Escape Tab Return 1"_s << uR"(^label\|Throws: 1\|)"_s;
        QTest::newRow("workshop") << u"ctrl+b"_s << uR"(cell\|.*They played Rock)"_s;
    }

    void everyControlHasAName()
    {
        QFETCH(const QString, keys);
        QFETCH(const QString, landmark);
        Desktop::press(keys);
        QTRY_VERIFY_WITH_TIMEOUT(shows(qUtf8Printable(landmark)), 20'000);
        const QRegularExpression nameless(
            uR"(^(.*button|.* box|text|slider|table|list|chart)\|\|)"_s);
        QCOMPARE(m_reader.tree().filter(nameless).join(u' '), QString());
    }
};

REGISTER_TEST(ScreenReaderTest)
#include "screen_reader_test.moc"
