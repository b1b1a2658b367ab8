#include "support/desktop.h"
#include "support/test_registry.h"

#include <QFile>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Installs into a folder of its own, and tries what it finds there.
class InstallTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = Desktop::neededPrograms;

private:
    static QString outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        if (!process.waitForFinished(60'000))
            throw std::runtime_error(program.toStdString() + " did not run");
        return QString::fromUtf8(process.readAll());
    }

    [[nodiscard]] QString installed(const char *file) const
    {
        return m_desktop.home().path(u"a préfix/"_s + QLatin1StringView(file));
    }

    Desktop m_desktop;

private slots:
    void initTestCase()
    {
        const QString log =
            outputOf(QStringLiteral(CMAKE_PROGRAM),
                     {u"--install"_s, QStringLiteral(BUILD_DIR), u"--prefix"_s, installed("")});
        QVERIFY2(!log.contains("Error"_L1), qPrintable(log));
    }

    void everythingIsDelivered()
    {
        for (const char *file :
             {"share/jokenpo/bots/example.cpp", "share/jokenpo/bots/echo-hunter.jokenpo",
              "share/jokenpo/jankenpon-bridge.jar",
              "share/icons/hicolor/scalable/apps/org.jokenpo.Jokenpo.svg",
              "share/icons/hicolor/48x48/apps/org.jokenpo.Jokenpo.png",
              "share/doc/jokenpo/docs/playing.pt-BR.md"})
            QVERIFY2(QFile::exists(installed(file)), file);
        QVERIFY(!QFile::exists(installed("bin/jokenpo-train")));
    }

    void bothProgramsPlay()
    {
        const QString cli = installed("bin/jokenpo-cli");
        const QString game = outputOf(cli, {u"match"_s, installed("share/jokenpo/bots/example.py"),
                                            u"champion"_s, u"--rounds=20"_s, u"--format=csv"_s});
        QVERIFY2(game.contains("\n1,20,"_L1), qPrintable(game));

        m_desktop.launch(installed("bin/jokenpo"));
        Desktop::press(u"1 2 3"_s);
        QTRY_VERIFY(outputOf(cli, {u"export"_s}).contains(",3,scissors,"_L1));
    }

    void theManPagesNameEveryOption()
    {
        const QRegularExpression option(uR"(--[a-z-]+|^  [a-z]+(?= ))"_s,
                                        QRegularExpression::MultilineOption);
        for (const QString &program : {u"jokenpo"_s, u"jokenpo-cli"_s}) {
            const QString help = outputOf(installed("bin/") + program, {u"--help"_s});
            QVERIFY(help.contains("--seed"_L1));
            for (const char *folder : {"share/man/man6/", "share/man/pt_BR/man6/"}) {
                const QString page =
                    outputOf(u"zcat"_s, {installed(folder) + program + u".6.gz"_s}).remove(u'\\');
                for (const QRegularExpressionMatch &found : option.globalMatch(help))
                    QVERIFY2(page.contains(found.captured().trimmed()),
                             qPrintable(found.captured()));
            }
        }
    }

    void theMenuEntryNamesTheProgramInFull()
    {
        const QString entry = QString::fromUtf8(
            readFile(installed("share/applications/org.jokenpo.Jokenpo.desktop")));
        QCOMPARE(entry.split(u'\n').filter(u"Exec="_s),
                 QStringList{u"Exec=\"%1\""_s.arg(installed("bin/jokenpo"))});
    }

    void theDesktopFilesAreValid()
    {
        SKIP_WITHOUT("appstreamcli desktop-file-validate");
        QCOMPARE(outputOf(u"desktop-file-validate"_s,
                          {installed("share/applications/org.jokenpo.Jokenpo.desktop")}),
                 QString());

        const QString report = outputOf(
            u"appstreamcli"_s, {u"validate"_s, u"--no-net"_s, u"--no-color"_s,
                                installed("share/metainfo/org.jokenpo.Jokenpo.metainfo.xml")});
        QVERIFY2(report.contains("Validation"_L1), qPrintable(report));
        // A licence and a home page are for the owner to give.
        const QRegularExpression complaint(
            u"^[EW]: (?!.*(metadata-license|url-homepage)-missing)"_s);
        QCOMPARE(report.split(u'\n').filter(complaint), QStringList());
    }
};

REGISTER_TEST(InstallTest)
#include "install_test.moc"
