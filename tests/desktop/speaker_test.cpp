#include "support/desktop.h"
#include "support/test_registry.h"

#include <QFile>
#include <QStandardPaths>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Listens to the real program through a sound server of its own.
class SpeakerTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = Desktop::neededPrograms;

private slots:
    void withoutADeviceItIsSimplySilent()
    {
        Desktop desktop;
        desktop.launch();
        Desktop::press(u"1 2 3 ctrl+q"_s);
        QVERIFY(desktop.game().waitForFinished());
        QCOMPARE(desktop.game().exitStatus(), QProcess::NormalExit);
        QCOMPARE(desktop.game().readAllStandardError(), QByteArray());
    }

    void aThrowIsHeardUnlessMuted()
    {
        SKIP_WITHOUT("pulseaudio pactl");
        Desktop desktop;
        const QString socket = desktop.home().path(u"pulse-socket"_s);
        Service server;
        server.start(u"pulseaudio"_s,
                     {u"-n"_s, u"--exit-idle-time=-1"_s, u"--load=module-null-sink"_s,
                      u"--load=module-native-protocol-unix auth-anonymous=1 socket="_s + socket});
        QTRY_VERIFY(QFile::exists(socket));
        Service microphone;
        microphone.start(u"parec"_s, {u"--device=null.monitor"_s, u"--latency-msec=50"_s});
        const auto hearsSomething = [&] {
            const QByteArray samples = microphone.readAll();
            return samples.count('\0') < samples.size();
        };

        desktop.launch();
        Desktop::press(u"ctrl+m 1"_s);
        QTRY_VERIFY_WITH_TIMEOUT(microphone.bytesAvailable() > 400'000, 20'000);
        QVERIFY(!hearsSomething());
        Desktop::press(u"ctrl+m 1"_s);
        QVERIFY(QTest::qWaitFor(hearsSomething, 20'000));
    }
};

REGISTER_TEST(SpeakerTest)
#include "speaker_test.moc"
