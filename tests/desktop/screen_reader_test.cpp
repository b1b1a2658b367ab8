#include "support/desktop.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVariant>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Talks AT-SPI to the real program, as a screen reader does.
class ScreenReaderTest : public QObject
{
    Q_OBJECT

    struct Node
    {
        QString service;
        QString path;
    };

    static constexpr auto accessible = "org.a11y.atspi.Accessible"_L1;

    [[nodiscard]] QVariant call(const Node &node, const QString &interface, const QString &method,
                                const QVariantList &arguments = {}) const
    {
        auto message = QDBusMessage::createMethodCall(node.service, node.path, interface, method);
        message.setArguments(arguments);
        return m_bus.call(message).arguments().value(0);
    }

    [[nodiscard]] QString text(const Node &node, const QString &property) const
    {
        return call(node, u"org.freedesktop.DBus.Properties"_s, u"Get"_s,
                    {QString(accessible), property})
            .value<QDBusVariant>()
            .variant()
            .toString();
    }

    /// "role|name|description" for the node and all that is showing below it.
    [[nodiscard]] QStringList tree(const Node &node = {u"org.a11y.atspi.Registry"_s,
                                                       u"/org/a11y/atspi/accessible/root"_s}) const
    {
        constexpr unsigned visible = 1U << 30U;
        const auto states = qdbus_cast<QList<uint>>(call(node, accessible, u"GetState"_s));
        if (!node.path.endsWith("root"_L1) && (states.value(0) & visible) == 0)
            return {};
        QStringList lines{call(node, accessible, u"GetRoleName"_s).toString() + u'|'
                          + text(node, u"Name"_s) + u'|' + text(node, u"Description"_s)};
        const QVariant reply = call(node, accessible, u"GetChildren"_s);
        if (reply.metaType() != QMetaType::fromType<QDBusArgument>())
            return lines << "no children: "_L1 + reply.toString();
        const auto children = reply.value<QDBusArgument>();
        children.beginArray();
        while (!children.atEnd()) {
            QString service;
            QDBusObjectPath path;
            children.beginStructure();
            children >> service >> path;
            children.endStructure();
            lines << tree({service, path.path()});
        }
        children.endArray();
        return lines;
    }

    [[nodiscard]] bool shows(const char *pattern) const
    {
        return !tree().filter(QRegularExpression(QString::fromUtf8(pattern))).isEmpty();
    }

    Desktop m_desktop;
    QDBusConnection m_bus{QString()};
    QStringList m_spoken;
    QString m_focus;

public slots:
    void onStateChanged(const QDBusMessage &signal)
    {
        const Node node{signal.service(), signal.path()};
        const QString state = signal.arguments().at(0).toString();
        if (signal.arguments().at(1).toInt() == 0)
            return;
        if (state == "focused"_L1)
            m_focus = text(node, u"Name"_s);
        if (state == "showing"_L1 && call(node, accessible, u"GetRoleName"_s) == u"notification"_s)
            m_spoken << text(node, u"Name"_s);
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
        m_bus = QDBusConnection::sessionBus();
        const QString address =
            call({u"org.a11y.Bus"_s, u"/org/a11y/bus"_s}, u"org.a11y.Bus"_s, u"GetAddress"_s)
                .toString();
        m_bus = QDBusConnection::connectToBus(address, u"a11y"_s);
        QVERIFY2(m_bus.isConnected(), qPrintable(address));
        const QString events = u"org.a11y.atspi.Event.Object"_s;
        m_bus.connect({}, {}, events, u"StateChanged"_s, this, SLOT(onStateChanged(QDBusMessage)));
        m_bus.connect({}, {}, events, u"Announcement"_s, this, SLOT(onAnnouncement(QDBusMessage)));
        std::ignore = call({u"org.a11y.atspi.Registry"_s, u"/org/a11y/atspi/registry"_s},
                           u"org.a11y.atspi.Registry"_s, u"RegisterEvent"_s,
                           {u"object:"_s, QStringList(), QString()});

        qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        m_desktop.home().write(u"jokenpo/jokenpo.conf"_s, "[seat2]\nplayer=rock");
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
        QVERIFY(shows(R"(^chart\|Forecast\|Rock \d+%, Paper \d+%, Scissors \d+%)"));
        QVERIFY(
            shows(R"(^chart\|Reaction matrix\|The row for Rock was empty\. After Rock: Rock 0)"));
        QVERIFY(shows(R"(^chart\|Forecast, round by round\|Round 2: Rock 33%)"));
        QVERIFY(shows(
            R"(^chart\|Recent rounds\|Score: You 1, Always Rock 1\nRound 2\. Rock crushes Scissors)"));
        QVERIFY(shows(R"(\|Is it cheating\?\|.* [0-9a-f]{16}$)"));
        QVERIFY(shows(R"(\|Round 2\|.* Score: You 1, Always Rock 1)"));
    }

    void everyControlHasAName_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("landmark");
        QTest::newRow("finish") << u"ctrl+e"_s << uR"(button\|Rematch\|)"_s;
        QTest::newRow("tells") << u"ctrl+t"_s
                               << uR"(^chart\|Skill or luck\?\|Wins minus losses: 0)"_s;
        QTest::newRow("tournament") << u"ctrl+2"_s << uR"(^list item\|Champion\|)"_s;
        QTest::newRow("standings") << u"Return"_s << uR"(\|Matches played: 55 of 55\|)"_s;
        QTest::newRow("history") << u"ctrl+3"_s << uR"(cell\|You vs Always Rock)"_s;
        QTest::newRow("replay") << u"Return"_s << uR"(^slider\|Round\|)"_s;
        QTest::newRow("rules") << u"F1"_s << uR"(^chart\|The formula's curve\|q − p = −2)"_s;
        QTest::newRow("challenges") << u"ctrl+4"_s << uR"(button\|Bait\|.*Opens at 4 stars)"_s;
        QTest::newRow("notebook") << u"Return 1"_s << uR"(^chart\|Notebook\|The marked row)"_s;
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
        QCOMPARE(tree().filter(nameless).join(u' '), QString());
    }
};

QTEST_GUILESS_MAIN(ScreenReaderTest)
#include "screen_reader_test.moc"
