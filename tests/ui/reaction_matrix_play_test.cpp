#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/theme/theme.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class ReactionMatrixPlayTest : public WindowTest
{
    Q_OBJECT

    static int goldPixels(QWidget *widget)
    {
        const QImage picture = widget->grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
        return static_cast<int>(
            std::count(pixels, pixels + picture.sizeInBytes() / 4, colors().gold.rgb()));
    }

private slots:
    void theWarmUpCountsDownAndEnds()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        QCOMPARE(driver.text("remark"), u"Hi! Let me study you"_s);
        driver.type(QString(10, u'1'));
        QCOMPARE(driver.text("remarkDetail"), u"Still studying you: 20 to go"_s);
        driver.type(QString(19, u'1'));
        QCOMPARE(driver.text("remark"), u"I'd have said Rock. Right!"_s);
        driver.type(u"1"_s);
        QCOMPARE(driver.text("remarkDetail"), u"Now I play for real"_s);
        driver.type(QString(20, u'1'));
        QCOMPARE(driver.text("remarkDetail"), u"Rock, 100% sure"_s);
    }

    void theMatrixFillsTheWindowWhilePlayGoesOn()
    {
        WindowDriver driver("[match]\nvariant=spock\n[view]\nreducedMotion=true");
        driver.resize(1366, 768);
        driver.type(QString(40, u'4'));
        const QSize small = driver.find("reactionMatrix")->size();
        const int smallBadge = goldPixels(driver.find("reactionMatrix"));
        QCOMPARE_GT(smallBadge, 0);

        driver.click("enlargeMatrix");
        driver.type(QString(20, u'4'));
        QCOMPARE(driver.match().roundCount(), 60);
        QWidget *large = driver.find("reactionMatrix");
        QCOMPARE_GT(large->width(), 3 * small.width());
        QCOMPARE_GT(goldPixels(large), 3 * smallBadge);
        QVERIFY(large->accessibleDescription().contains(
            QRegularExpression(uR"(^P\(Lizard \| my \w+\) = (\d+)/\1 = 100%)"_s)));
        QVERIFY(driver.text("lessonNews").endsWith(u"Reaction Matrix wins the round"));

        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find("arena")->isVisible());
    }

    void aShortMatchSaysOnceThatItRollsDice()
    {
        WindowDriver driver("[match]\nlength=rounds\nrounds=2\n[view]\nreducedMotion=true",
                            {Language::English, {}});
        QVERIFY(driver.find("shortMatchNotice")->isVisible());
        driver.type(u"11"_s);
        driver.click("rematch");
        QVERIFY(!driver.find("shortMatchNotice")->isVisible());
    }

    void rememberingForNowEndsWithAnotherKindOfMatch()
    {
        WindowDriver driver("[match]\nlength=best-of", {Language::English, {}});
        driver.click("rememberForNow");
        driver.openSetup();
        QVERIFY(driver.find("forgetMe")->isVisible());
        driver.chooseLength(3);
        QCOMPARE(driver.textInSetup("memory"), u"I forget you after each match."_s);
    }

    void aShortMatchOffersTheMindReader()
    {
        WindowDriver driver("[match]\nlength=best-of", {Language::English, {}});
        driver.click("playMindReader");
        QVERIFY(driver.accessibleTree().contains(u"Mind Reader · Best of 5"));
        QVERIFY(!driver.find("shortMatchNotice")->isVisible());
    }

    void rememberingForNowChangesNoStoredSetting()
    {
        WindowDriver driver("[match]\nlength=rounds\nrounds=12\n[view]\nreducedMotion=true",
                            {Language::English, {}});
        const MatchConfig before = driver.model().setup.config();
        driver.click("rememberForNow");
        for (int match = 0; match < 3; ++match) {
            driver.type(QString(12, u'1'));
            driver.click("rematch");
        }
        QCOMPARE(driver.textInSetup("memory"), u"I remember 36 of your rounds."_s);
        driver.type(u"11"_s);
        QCOMPARE(driver.text("headline"), u"Paper covers Rock"_s);

        driver.relaunch({Language::English, {}});
        QCOMPARE(driver.model().setup.config(), before);
        QCOMPARE(driver.textInSetup("memory"), u"I forget you after each match."_s);
    }
};

REGISTER_TEST(ReactionMatrixPlayTest)
#include "reaction_matrix_play_test.moc"
