#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Counts the sizes that the arena of any window takes. It is drawn again for each of them.
class ArenaSizeCounter : public QObject
{
public:
    ArenaSizeCounter() { qApp->installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Resize && watched->objectName() == u"arena")
            ++count;
        return false;
    }
};

} // namespace

class SetupTest : public WindowTest
{
    Q_OBJECT

private slots:
    void theMatchBarSetsUpAMatchThatTheNextLaunchRestores()
    {
        WindowDriver driver;
        driver.chooseBot("cycle");
        driver.openSetup();
        driver.clickSegment("scoring", 1);
        driver.clickSegment("lengthChips", 4);
        driver.waitForLayout();
        driver.clickSegment("length", 0);
        QVERIFY(!driver.find("scoring")->isVisible());
        driver.waitForLayout();
        driver.clickSegment("length", 1);
        driver.waitForLayout();
        driver.click("count");
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.type(u"1234"_s);
        driver.press(Qt::Key_Return);
        QVERIFY(!driver.find("setupPopup")->isVisible());
        QVERIFY(driver.accessibleTree().contains(u"1,234 rounds"));
        driver.click("variant");
        driver.chooseFromMenu("darkTheme");
        driver.chooseFromMenu("reducedMotion");
        driver.chooseFromMenu("portuguese");
        driver.resize(1100, 700);
        QCOMPARE(driver.match().roundCount(), 0);
        driver.type(u"5"_s);
        QCOMPARE(driver.match().roundCount(), 1);

        driver.relaunch();
        QCOMPARE(driver.match().rules(),
                 (MatchRules{Variant::Spock, Length::Rounds, 1234, Scoring::Streak}));
        QCOMPARE(driver.model().match.session().config().players[Seat::Two],
                 PlayerRef::builtIn("cycle"));
        QCOMPARE(driver.window().size(), QSize(1100, 700));
        QCOMPARE(driver.find("lizard")->accessibleName(), u"Lagarto"_s);
        QVERIFY(QApplication::palette().window().color().lightness() < 64);
        QVERIFY(!driver.model().match.presenter().isAnimated());
    }

    void theWindowOpensWithTheArenaAtItsFinalSize()
    {
        ArenaSizeCounter sizes;
        for (const char *settings : {"", "[seat2]\nplayer=person", "[match]\nvariant=spock"}) {
            sizes.count = 0;
            WindowDriver driver(settings);
            QVERIFY(!driver.screenshot().isNull());
            QCOMPARE(sizes.count, 1);
        }
    }

    void typingANameThrowsNothingAndSeatsNoBot()
    {
        WindowDriver driver;
        for (const QString &name : {u"Computer 123"_s, u"Random"_s}) {
            driver.model().match.newMatch();
            driver.typeName(name);
            QCOMPARE(driver.match().roundCount(), 0);
            QCOMPARE(driver.model().match.session().config().players[Seat::One],
                     PlayerRef::person(name));
            driver.type(u"1"_s);
            QCOMPARE(driver.match().roundCount(), 1);
        }
    }

    void theSetupOpensWithTheFocusOnTheOpponent()
    {
        WindowDriver driver;
        for (const char *bot : {"mind-reader", "cycle", "mind-reader"}) {
            driver.chooseBot(bot);
            driver.openSetup();
            const QWidget *popup = QApplication::activePopupWidget();
            QCOMPARE(popup->focusWidget()->objectName(), "bot-"_L1 + QLatin1StringView(bot));
            driver.closeSetup();
        }
    }

    void keysThrowAgainOnceTheSetupIsClosed()
    {
        WindowDriver driver;
        driver.clickInSetup("name1");
        driver.type(u"1"_s);
        QCOMPARE(driver.match().roundCount(), 1);
    }

    void anyNameIsHarmless_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("shown");
        QTest::newRow("empty") << u"   "_s << u"Player 1"_s;
        QTest::newRow("long") << QString(5000, u'W') << QString(40, u'W');
        QTest::newRow("emoji") << u"🦎🖖🏽"_s << u"🦎🖖🏽"_s;
        QTest::newRow("markup") << u"<b>A&B</b> %1"_s << u"<b>A&B</b> %1"_s;
    }

    void anyNameIsHarmless()
    {
        QFETCH(const QString, pasted);
        QFETCH(const QString, shown);
        WindowDriver driver("[seat2]\nplayer=person\n[view]\nreducedMotion=true");
        driver.resize(1024, 640);
        QApplication::clipboard()->setText(pasted);
        driver.openSetup();
        driver.press(Qt::Key_V, Qt::ControlModifier);
        driver.press(Qt::Key_Return);
        driver.type(u"sy"_s);

        QCOMPARE(driver.text("caption"), shown + u" wins the round"_s);
        QCOMPARE(driver.items("caption").at(0)->property("textFormat").toInt(), Qt::PlainText);
        for (const QLabel *label : driver.window().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(driver.window().size(), QSize(1024, 640));
    }

    void aChangeNeverDiscardsAMatchSilently()
    {
        WindowDriver driver;
        driver.type(u"123"_s);
        driver.click("variant");
        QVERIFY(driver.find("pendingNotice")->isVisible());
        driver.type(u"15"_s);
        QCOMPARE(driver.match().roundCount(), 4);

        driver.click("undoPending");
        QVERIFY(!driver.find("pendingNotice")->isVisible());
        QVERIFY(!driver.find<QAbstractButton>("variant")->isChecked());
        QCOMPARE(driver.match().roundCount(), 4);

        driver.click("variant");
        driver.click("applyPending");
        QCOMPARE(driver.match().roundCount(), 0);
        QVERIFY(driver.find("spock")->isVisible());
    }

    void anotherOpponentSitsDownAtOnceAndTheOldMatchIsOneClickAway()
    {
        WindowDriver driver("[seat2]\nplayer=cycle");
        driver.type(u"123"_s);
        const Match left = driver.match();
        driver.chooseBot("champion");
        QCOMPARE(driver.match().roundCount(), 0);
        QVERIFY(!driver.find("pendingNotice")->isVisible());

        driver.click("backToMatch");
        QCOMPARE(driver.match().rounds(), left.rounds());
        QCOMPARE(driver.model().setup.config().players[Seat::Two], PlayerRef::builtIn("cycle"));
        QVERIFY(!driver.find("leftMatchNotice")->isVisible());
    }

    void theModeSeatsPeopleAndBringsTheBotBack()
    {
        WindowDriver driver("[seat2]\nplayer=cycle");
        const auto seated = [&] {
            const Players &players = driver.model().match.session().config().players;
            return players[Seat::One].toText() + u'|' + players[Seat::Two].toText();
        };
        driver.clickSegment("mode", 1);
        QCOMPARE(seated(), u"|"_s);
        driver.clickSegment("mode", 2);
        QCOMPARE(seated(), u"mind-reader|cycle"_s);
        driver.clickSegment("mode", 0);
        QCOMPARE(seated(), u"|cycle"_s);
        driver.chooseBot("rock", Seat::One);
        QCOMPARE(seated(), u"rock|cycle"_s);
    }

    void watchingNeverOpensWithABotAgainstItself()
    {
        WindowDriver driver("[seat2]\nplayer=mind-reader");
        driver.clickSegment("mode", 2);
        QCOMPARE(driver.find<QPushButton>("setupChip")->text(),
                 u"Reaction Matrix vs Mind Reader · Free play"_s);
    }

    void eachChipSetsItsLength()
    {
        WindowDriver driver;
        for (int chip = 0; const int count : {3, 5, 15}) {
            driver.chooseLength(chip++);
            QCOMPARE(driver.match().rules(), (MatchRules{Variant::Classic, Length::BestOf, count}));
        }
        driver.chooseLength(3);
        QCOMPARE(driver.match().rules().length, Length::Free);
    }

    void twoPeopleCanTypeTheirNamesAtOnce()
    {
        WindowDriver driver;
        driver.clickSegment("mode", 1);
        driver.openSetup();
        driver.type(u"Marcia"_s);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.model().match.session().config().players[Seat::One],
                 PlayerRef::person(u"Marcia"_s));
        QCOMPARE(driver.text("headline"), u"Make your move"_s);
    }

    void switchesLanguageMidMatch()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.type(QString(35, u'1'));
        driver.press(Qt::Key_F1);
        driver.clickSegment("tabs", 2);
        driver.clickSegment("tabs", 0);
        driver.chooseFromMenu("english");
        const QImage picture = driver.screenshot();

        driver.chooseFromMenu("portuguese");
        QCOMPARE(driver.text("headline"), u"Papel cobre pedra"_s);
        const QString portuguese = driver.accessibleTree();
        QVERIFY(portuguese.contains(u"Próxima jogada"));
        static const QRegularExpression leftover(
            uR"(\b(Rock|Paper|Scissors|[Rr]ound|match|you|the|Play|Rules|Forecast|wins)\b)"_s);
        QCOMPARE(leftover.match(portuguese).captured(), QString());

        driver.chooseFromMenu("english");
        QCOMPARE(driver.screenshot(), picture);
        QCOMPARE(driver.match().roundCount(), 35);
    }

    void dialogsSpeakTheLanguage()
    {
        WindowDriver driver({}, {Language::Portuguese, 1});
        driver.chooseFromMenu("warmUp");
        auto *dialog = qobject_cast<QInputDialog *>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        const auto *buttons = dialog->findChild<QDialogButtonBox *>();
        QCOMPARE(buttons->button(QDialogButtonBox::Cancel)->text().remove(u'&'), u"Cancelar"_s);
        QTest::keyClicks(dialog->focusWidget(), u"12"_s);
        QTest::mouseClick(buttons->button(QDialogButtonBox::Ok), Qt::LeftButton);
        QCOMPARE(driver.model().match.session().config().warmUp, 12);
        QCOMPARE(driver.match().roundCount(), 0);

        driver.chooseFromMenu("about");
        QCOMPARE(QApplication::activeModalWidget()->windowTitle(), u"Sobre o Jokenpô"_s);
    }

    void theRulesPageWorksTheFormula_data() { addLanguageRows(); }
    void theRulesPageWorksTheFormula()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver({}, {language, 1});
        driver.clickSegment("tabs", 4);
        QCOMPARE(driver.text("verbs").split(u'\n', Qt::SkipEmptyParts).size(), 3);
        driver.click("variant");
        QCOMPARE(driver.text("verbs").split(u'\n', Qt::SkipEmptyParts).size(), 10);
        driver.click("showFormula");
        driver.choose("formulaMove1", 3);
        driver.choose("formulaMove2", 4);
        QCOMPARE(driver.text("formulaResult"),
                 portuguese
                     ? u"q − p = −2, então f = −0,59 e o jogador 1 vence: Lagarto envenena Spock."_s
                     : u"q − p = −2, so f = −0.59 and player 1 wins: Lizard poisons Spock."_s);
        driver.click("variant");
        QVERIFY(driver.text("formulaResult").startsWith(u"q − p = 0"));
    }
};

REGISTER_TEST(SetupTest)
#include "setup_test.moc"
