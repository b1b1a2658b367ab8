#include "support/browser.h"
#include "support/must.h"
#include "support/phone.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/room/phone_art.h"
#include "ui/room/room_page.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The phone's page in a real browser, against the real window.
class BrowserTest : public WindowTest
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = "chromium zbarimg";

private:
    static constexpr int patience = 30'000;

    static QString scan(WindowDriver &driver)
    {
        const Sandbox folder;
        driver.waitForLayout();
        driver.screenshot().save(folder.path(u"projector.png"_s));
        QProcess reader;
        reader.start(u"zbarimg"_s,
                     {u"--quiet"_s, u"--raw"_s, u"--nodbus"_s, folder.path(u"projector.png"_s)});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput()).trimmed();
    }

    static int throwsShown(Browser &browser)
    {
        return browser.evaluate(u"document.querySelectorAll('.guessed, .missed').length"_s).toInt();
    }

    static bool fitsWidth(Browser &browser)
    {
        return browser.evaluate(u"document.documentElement.scrollWidth"_s).toInt() == 320;
    }

private slots:
    void aPhoneScansBetsReloadsBuildsAndGetsItsPlace()
    {
        WindowDriver driver;
        const QString url = must(driver.window().openRoom({QHostAddress(QHostAddress::LocalHost)}));
        QUrl scanned(scan(driver));
        QCOMPARE(scanned.toString(), url);
        scanned.setHost(u"room.test"_s);
        Browser browser(u"pt-BR"_s);
        browser.call("Page.navigate", {{u"url"_s, scanned.toString()}});
        QTRY_VERIFY_WITH_TIMEOUT(browser.text("#headline").startsWith(u"Aposto"), patience);
        QCOMPARE(browser.evaluate(u"isSecureContext"_s), false);
        QVERIFY(fitsWidth(browser));
        QCOMPARE(browser.evaluate(u"document.documentElement.scrollHeight"_s).toInt(), 568);
        const QString name = browser.text("#name");

        for (int round = 1; round <= 30; ++round) {
            if (round == 10) {
                browser.evaluate(u"window.isOld = true; location.reload()"_s);
                QTRY_VERIFY_WITH_TIMEOUT(!browser.evaluate(u"window.isOld"_s).toBool()
                                             && throwsShown(browser) == 9,
                                         patience);
                QCOMPARE(browser.text("#name"), name);
            }
            if (round == 20)
                browser.setOffline(true);
            if (round % 2 == 0)
                browser.tap("#moves button");
            else
                browser.press(u"2"_s);
            if (round == 20) {
                QTRY_VERIFY_WITH_TIMEOUT(browser.text("#alert").contains(u"Nada se perdeu"),
                                         patience);
                browser.setOffline(false);
            }
            QTRY_COMPARE_WITH_TIMEOUT(throwsShown(browser), round, patience);
        }
        QVERIFY(browser.text("#spoken").startsWith(u"Você jogou Pedra."));
        QTRY_COMPARE_WITH_TIMEOUT(browser.text("#tell-title"), u"O que te entregou"_s, patience);
        QVERIFY(fitsWidth(browser));

        driver.clickSegment("roomStep", 2);
        QTRY_VERIFY_WITH_TIMEOUT(!browser.text("#rows").isEmpty(), patience);
        QVERIFY(fitsWidth(browser));
        for (const char *cell : {"#rows > :nth-child(1) button:nth-child(2)",
                                 "#rows > :nth-child(3) button:nth-child(2)"})
            browser.tap(cell);
        QTRY_VERIFY_WITH_TIMEOUT(!browser.text("#entry.is-entered").isEmpty(), patience);
        Phone(url).buildBot(Move::Rock);
        QTRY_COMPARE(driver.text("roomCount"), u"Bots: 2 of 2"_s);
        driver.click("nextStep");
        QTRY_VERIFY(driver.find("toPodium")->isEnabled());
        driver.click("toPodium");
        QTRY_COMPARE_WITH_TIMEOUT(browser.text("#news-place"), u"1"_s, patience);
        QCOMPARE(browser.errors, QStringList());
    }

    void thePageIsSmall()
    {
        const WindowDriver driver;
        qsizetype bytes = PhonePage::html("k7m2qx").body.size();
        for (const PhoneFiles &files : {PhonePage::files(), drawPhoneArt()}) {
            for (const HttpResponse &file : files)
                bytes += file.body.size();
        }
        qInfo() << "The page has" << bytes << "bytes";
        QCOMPARE_LE(bytes, 150'000);
    }
};

REGISTER_TEST(BrowserTest)
#include "browser_test.moc"
