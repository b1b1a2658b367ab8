#include "model/workshop/workshop_model.h"
#include "support/painted_text.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "ui/workshop/table_editor.h"
#include "ui/workshop/workshop_page.h"

#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QStackedWidget>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// A workshop of its own, shown in place of the window's pages.
struct OpenWorkshop
{
    Sandbox files;
    WindowDriver driver;
    WorkshopModel &model = driver.model().workshop;
    WorkshopPage *page = new WorkshopPage(model);

    OpenWorkshop()
    {
        auto *pages = driver.window().centralWidget()->findChild<QStackedWidget *>();
        pages->setCurrentIndex(pages->addWidget(page));
        page->setFocus();
        waitForTasks();
    }

    /// `across` runs from 0 at the cell's left edge to 1 at its right.
    QPoint spotIn(const char *name, int row, int column, double across = 0.5)
    {
        const auto *grid = driver.find<QTableView>(name);
        const QRect cell = grid->visualRect(grid->model()->index(row, column));
        return grid->viewport()->mapTo(
            &driver.window(),
            QPoint(cell.left() + qRound(across * cell.width()), cell.center().y()));
    }

    void clickAt(const QPoint &spot)
    {
        QTest::mouseClick(driver.window().windowHandle(), Qt::LeftButton, {}, spot);
        waitForTasks();
    }

    [[nodiscard]] BotTable::Row row(int number) { return model.draft().table().rows.at(number); }

    /// Presses a button of the question that is open, or Cancel if `name` is null.
    void answer(const char *name)
    {
        const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        if (!box)
            throw std::runtime_error("no question is open");
        driver.click(name ? box->findChild<QAbstractButton *>(QString::fromLatin1(name))
                          : box->button(QMessageBox::Cancel));
        if (!QApplication::activeModalWidget())
            driver.window().activateWindow();
        waitForTasks();
    }
};

} // namespace

class WorkshopTest : public WindowTest
{
    Q_OBJECT

private slots:
    void threeClicksBeatTheFirstOpponent()
    {
        OpenWorkshop shop;
        QVERIFY(shop.driver.text("trialMeaning").startsWith("Even with Cycle"_L1));
        for (int row = 0; row < 3; ++row)
            shop.clickAt(shop.spotIn("tableRows", row, (row + 2) % 3));
        QVERIFY(shop.driver.text("trialMeaning").startsWith("Your bot beats Cycle"_L1));
        shop.driver.click("opponent-champion");
        QVERIFY(shop.driver.text("trialMeaning").startsWith("Champion beats your bot"_L1));
        shop.driver.click("opponent-random");
        const QString before = shop.driver.find("trialTally")->accessibleDescription();
        shop.driver.click("rollTrialAgain");
        QCOMPARE_NE(shop.driver.find("trialTally")->accessibleDescription(), before);
    }

    void theMouseMixesARow()
    {
        OpenWorkshop shop;
        QWindow *window = shop.driver.window().windowHandle();
        QTest::mouseDClick(window, Qt::LeftButton, {}, shop.spotIn("tableRows", 0, 1));
        QCOMPARE(shop.row(0), (BotTable::Row{0, 1, 0}));
        QTest::mouseDClick(window, Qt::LeftButton, {}, shop.spotIn("tableRows", 0, 2, 0.93));
        QCOMPARE(shop.row(0), (BotTable::Row{0, 1, 2}));
        shop.clickAt(shop.spotIn("tableRows", 0, 1, 0.07));
        QCOMPARE(shop.row(0), (BotTable::Row{0, 0, 2}));
        shop.clickAt(shop.spotIn("tableRows", 0, 2));
        QCOMPARE(shop.row(0), (BotTable::Row{1, 1, 1}));
    }

    void theKeyboardFillsInATableAndChoosesAnOpponent()
    {
        OpenWorkshop shop;
        shop.driver.type(u"5"_s);
        shop.driver.press(Qt::Key_Right);
        shop.driver.type(u"3++-"_s);
        QCOMPARE(shop.row(0), (BotTable::Row{5, 4, 1}));
        shop.driver.press(Qt::Key_Down);
        shop.driver.press(Qt::Key_Space);
        QCOMPARE(shop.row(1), (BotTable::Row{0, 1, 0}));
        shop.driver.press(Qt::Key_Delete);
        QCOMPARE(shop.row(1), (BotTable::Row{1, 1, 1}));

        shop.driver.press(Qt::Key_Tab);
        shop.driver.press(Qt::Key_Return);
        QCOMPARE(shop.model.draft().table().first, (BotTable::Row{1, 0, 0}));
        shop.driver.press(Qt::Key_Tab);
        shop.driver.press(Qt::Key_Tab);
        shop.driver.press(Qt::Key_Up);
        QCOMPARE(shop.model.bench().opponent(), PlayerRef::builtIn(championId));
        QVERIFY(shop.driver.find("opponent-champion")->hasFocus());
    }

    void theLargestTableScrollsToItsLastRow()
    {
        OpenWorkshop shop;
        shop.driver.click("workshopVariant");
        shop.driver.choose("tableCue", static_cast<int>(Cue::BothMoves));
        shop.driver.find("tableRows")->setFocus();
        shop.driver.press(Qt::Key_End, Qt::ControlModifier);
        shop.clickAt(shop.spotIn("tableRows", 24, 4));
        QCOMPARE(shop.row(24), (BotTable::Row{0, 0, 0, 0, 1}));
    }

    void eachCueShowsWhatItNeeds()
    {
        OpenWorkshop shop;
        for (const Cue cue : allCues) {
            shop.driver.choose("tableCue", static_cast<int>(cue));
            QCOMPARE(shop.driver.find("tableFirstRound")->isVisible(), cue != Cue::None);
            QCOMPARE(shop.driver.find("tableLegend")->isVisible(), cue == Cue::Result);
        }
        const QAccessibleTableInterface *table =
            QAccessible::queryAccessibleInterface(shop.driver.find("tableRows"))->tableInterface();
        QCOMPARE(table->cellAt(2, 1)->text(QAccessible::Name), u"I lost. Up: 33%. Tickets: 1."_s);
    }

    void nineRowsFitASmallEditor_data() { addLanguageRows(); }
    void nineRowsFitASmallEditor()
    {
        QFETCH(const Language, language);
        TableDraft draft;
        draft.setCue(Cue::BothMoves);
        WindowDriver driver({}, {language, 1});
        TableEditor editor(draft, &driver.window());
        editor.resize(560, 430);
        editor.show();
        waitForTasks();
        QCOMPARE(driver.find<QTableView>("tableRows")->verticalScrollBar()->maximum(), 0);
    }

    void theChartsTitleIsWholeInTheSmallestWindow_data() { addLanguageRows(); }
    void theChartsTitleIsWholeInTheSmallestWindow()
    {
        QFETCH(const Language, language);
        WindowDriver driver({}, {language, 1});
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.resize(960, 540);
        auto *title = driver.find<QLabel>("trialChartTitle");
        QCOMPARE(PaintedText(title).words(), title->text());
    }

    void everyDraftOfAClosedWindowIsOffered()
    {
        WindowDriver driver;
        const QStringList names{u"Ana"_s, u"Bia"_s, u"Caio"_s};
        for (const QString &name : names) {
            const QString folder = QFileInfo(driver.historyPath()).path();
            WorkshopModel(driver.model().isolation, folder).setName(name);
        }
        driver.press(Qt::Key_B, Qt::ControlModifier);
        QStringList shown;
        while (shown.size() < names.size()) {
            shown << driver.find<QLineEdit>("tableBotName")->text();
            QVERIFY(driver.find("waitingDraft")->isVisible());
            QTest::qWait(20); // The drafts are ordered by their files' times.
            driver.click("switchDraft");
        }
        shown.sort();
        QCOMPARE(shown, names);

        for (int discarded = 0; discarded < 2; ++discarded) {
            driver.model().workshop.startNew();
            driver.click("switchDraft");
        }
        QVERIFY(names.contains(driver.model().workshop.name()));
        QVERIFY(!driver.find("waitingDraft")->isVisible());
    }

    void escapeClosesAndKeepsTheDraft()
    {
        OpenWorkshop shop;
        const QSignalSpy closings(shop.page, &WorkshopPage::closed);
        shop.driver.press(Qt::Key_Space);
        shop.driver.press(Qt::Key_Escape);
        QCOMPARE(closings.size(), 1);
        QVERIFY(shop.model.isModified());
    }

    void enteringSavesFirst()
    {
        OpenWorkshop shop;
        const QSignalSpy entries(shop.page, &WorkshopPage::enterRequested);
        shop.driver.click("tableBotName");
        shop.driver.type(u"Ana/1"_s);
        shop.driver.click("enterTableBot");
        const QString path = shop.model.shelf().bots().value(0).location();
        QVERIFY(path.endsWith(u"/Ana 1.jokenpo"));
        QCOMPARE(entries.value(0), QVariantList{path});
        QCOMPARE(TableFile::read(path).name, u"Ana/1"_s);
        QCOMPARE(shop.driver.text("workshopStatus"), u"Saved in My bots"_s);

        shop.clickAt(shop.spotIn("tableRows", 0, 0));
        shop.driver.click("enterTableBot");
        QCOMPARE(entries.size(), 2);
        QCOMPARE(TableFile::read(path).table, shop.model.draft().table());
    }

    void addingTheSuffixReplacesNoFileUnasked()
    {
        OpenWorkshop shop;
        const QString path = shop.files.write(u"taken.jokenpo"_s, "precious");
        shop.driver.chooseFromMenu("saveTableBotAs", "shelf");
        shop.driver.pickFile(shop.files.path(u"taken"_s));
        shop.answer(nullptr);
        QCOMPARE(readFile(path), "precious");
        shop.driver.chooseFromMenu("saveTableBotAs", "shelf");
        shop.driver.pickFile(shop.files.path(u"taken"_s));
        shop.answer("confirm");
        QCOMPARE(TableFile::read(path).table, shop.model.draft().table());
    }

    void aPathCanBeTypedKeyByKey()
    {
        OpenWorkshop shop;
        // Qt's dialog selects a folder with a one-letter name while a path through it is typed.
        const QString path = shop.files.path(u"w/class/typed.jokenpo"_s);
        shop.files.write(u"w/class/other.jokenpo"_s, {});
        for (const char *button : {"saveTableBotAs", "openTableBot"}) {
            QVERIFY(shop.model.saveAs(shop.files.path(u"start.jokenpo"_s)));
            shop.driver.chooseFromMenu(button, "shelf");
            auto *field = shop.driver.find<QLineEdit>("fileNameEdit");
            QTRY_VERIFY(field->hasFocus());
            field->selectAll();
            QTest::keyClicks(field, path, {}, 5);
            QTest::keyClick(field, Qt::Key_Return);
            QTRY_COMPARE(shop.model.path(), path);
            shop.driver.window().activateWindow();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }

    void newAsksAboutUnsavedWork()
    {
        OpenWorkshop shop;
        shop.driver.press(Qt::Key_Space);
        const BotTable work = shop.model.draft().table();
        shop.driver.chooseFromMenu("newTableBot", "shelf");
        shop.answer(nullptr);
        QCOMPARE(shop.model.draft().table(), work);

        shop.driver.chooseFromMenu("newTableBot", "shelf");
        shop.answer("saveChanges");
        const QString path = shop.model.shelf().bots().value(0).location();
        QCOMPARE(shop.model.draft().table(), BotTable::uniform(work.shape));

        shop.clickAt(shop.spotIn("tableRows", 2, 2));
        shop.driver.chooseFromMenu("openTableBot", "shelf");
        shop.driver.pickFile(path);
        shop.answer("discardChanges");
        QCOMPARE(shop.model.draft().table(), work);
    }

    void aFailedSaveStopsWhatWasToFollow()
    {
        OpenWorkshop shop;
        const QString path = shop.files.write(u"folder/bot.jokenpo"_s, {});
        QVERIFY(shop.model.saveAs(path));
        QVERIFY(QDir(shop.files.path(u"folder"_s)).removeRecursively());
        int calls = 0;
        shop.page->confirmDiscard([&calls] { ++calls; });
        QCOMPARE(calls, 1);

        shop.driver.press(Qt::Key_Space);
        shop.page->confirmDiscard([&calls] { ++calls; });
        shop.answer("saveChanges");
        QCOMPARE(calls, 1);
        QVERIFY(shop.driver.text("workshopErrorText").contains("bot.jokenpo"_L1));
        QVERIFY(shop.model.isModified());
    }

    void aBadFileIsReportedAndLosesNothing()
    {
        OpenWorkshop shop;
        shop.driver.press(Qt::Key_Space);
        shop.page->openFile(shop.files.write(u"bad.jokenpo"_s, "[]"));
        shop.answer("discardChanges");
        QVERIFY(!shop.driver.text("workshopErrorText").isEmpty());
        QCOMPARE(shop.row(0), (BotTable::Row{1, 0, 0}));
        QVERIFY(shop.model.isModified());
    }

    void aClassmatesBotStaysOnOffer()
    {
        OpenWorkshop shop;
        const QString path = shop.files.path(u"bia.jokenpo"_s);
        TableFile{u"<b>Bia & co"_s, BotTable::uniform({})}.save(path);
        shop.driver.click("chooseOpponentFile");
        shop.driver.pickFile(path);
        QVERIFY(shop.driver.text("trialMeaning").contains("<b>Bia & co"_L1));
        shop.driver.click("opponent-rock");
        shop.driver.click("loadedOpponent");
        QVERIFY(shop.driver.text("trialMeaning").contains("<b>Bia & co"_L1));
    }
};

REGISTER_TEST(WorkshopTest)
#include "workshop_test.moc"
