#include "model/workshop/table_grid_model.h"
#include "model/workshop/workshop_model.h"
#include "support/game_fixture.h"
#include "support/sandbox.h"
#include "support/tasks.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Cycle plays Rock, Paper, Scissors, so the move that loses to its last beats its next.
void counterTheCycle(TableDraft &draft)
{
    for (int row = 0; row < 3; ++row)
        draft.setAlways(row, (row + 2) % 3);
}

} // namespace

class WorkshopModelTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<GameFixture> m_game;

private slots:
    void init() { m_game = std::make_unique<GameFixture>(); }
    void cleanup() { m_game.reset(); }

    void eachCueAndVariantKeepsItsTable()
    {
        TableDraft draft;
        draft.setAlways(1, 2);
        const BotTable classic = draft.table();
        draft.setVariant(Variant::Spock);
        draft.setCue(Cue::BothMoves);
        draft.setTickets(24, 4, 7);
        const BotTable large = draft.table();

        draft.setVariant(Variant::Classic);
        draft.setCue(Cue::TheirMove);
        QCOMPARE(draft.table(), classic);
        draft.setCue(Cue::BothMoves);
        draft.setVariant(Variant::Spock);
        QCOMPARE(draft.table(), large);

        draft.reset(BotTable::uniform(large.shape));
        draft.setVariant(Variant::Classic);
        draft.setCue(Cue::TheirMove);
        QCOMPARE(draft.table(), BotTable::uniform(classic.shape));
    }

    void withNoCueTheFirstRoundFollowsTheRow()
    {
        TableDraft draft;
        draft.setCue(Cue::None);
        draft.setAlways(0, 1);
        QVERIFY(!draft.hasOwnFirstRound());
        QCOMPARE(draft.table().chancesAfter(std::nullopt)[Move::Paper], 1.0);
    }

    void aFilesOwnFirstRoundIsKept()
    {
        TableDraft draft;
        draft.reset({{Variant::Classic, Cue::None}, {1, 0, 0}, {{0, 1, 0}}});
        draft.setAlways(0, 2);
        QVERIFY(draft.hasOwnFirstRound());
        QCOMPARE(draft.share(TableDraft::firstRound, 0), 1.0);
    }

    void onlyAnEditedRowBecomesTickets()
    {
        BotTable table = BotTable::uniform({Variant::Classic, Cue::OwnMove});
        table.rows = {{0.5, 0.3, 0.2}, {1e308, 1e308, 1e-300}, {0.123, 0, 0}};
        TableDraft draft;
        draft.reset(table);
        QCOMPARE(draft.tickets(1, 0), 1);
        QCOMPARE(draft.tickets(2, 0), 1);
        draft.addTickets(0, 2, 1);
        table.rows[0] = {5, 3, 3};
        QCOMPARE(draft.table(), table);
    }

    void ticketsStayWithinBounds()
    {
        TableDraft draft;
        draft.setAlways(0, 0);
        const QSignalSpy changes(&draft, &TableDraft::changed);
        draft.addTickets(0, 0, -1);
        draft.addTickets(0, 1, -1);
        QCOMPARE(changes.size(), 0);
        draft.addTickets(0, 1, 1000);
        QCOMPARE(draft.tickets(0, 1), TableDraft::maxTickets);
    }

    void theGridFollowsEveryShape()
    {
        TableDraft draft;
        TableGridModel rows(draft, TableGridModel::Part::Rows);
        TableGridModel first(draft, TableGridModel::Part::FirstRound);
        const QAbstractItemModelTester rowsTester(&rows);
        const QAbstractItemModelTester firstTester(&first);
        for (const Variant variant : allVariants) {
            draft.setVariant(variant);
            for (const Cue cue : allCues) {
                draft.setCue(cue);
                QCOMPARE(rows.rowCount(), draft.table().shape.rowCount());
            }
        }
        QCOMPARE(rows.rowSummary(0), u"Stay 20%, Up 40%, Down 40%"_s);
        QCOMPARE(first.index(0, 4).data(Qt::AccessibleTextRole).toString(),
                 u"First round. Spock: 20%. Tickets: 1."_s);
    }

    void nothingIsPlayedUntilItIsNeeded()
    {
        WorkshopModel &model = m_game->model.workshop;
        waitForTasks();
        QVERIFY(!model.bench().trial());
        QVERIFY(model.bench().builtInTrials().empty());
    }

    void onlyTheLatestChangeIsReported()
    {
        WorkshopModel &model = m_game->model.workshop;
        const QSignalSpy results(&model.bench(), &TrialBench::trialChanged);
        counterTheCycle(model.draft());
        waitForTasks();
        QCOMPARE(results.size(), 1);
        QCOMPARE_GE(model.bench().trial()->wins, Trial::usualRounds - 1);
        QVERIFY(model.bench().trial()->meaning().startsWith("Your bot beats Cycle by"_L1));
    }

    void theBuiltInTrialsAgreeWithTheTrial()
    {
        WorkshopModel &model = m_game->model.workshop;
        counterTheCycle(model.draft());
        model.bench().setOpponent(PlayerRef::builtIn(championId));
        waitForTasks();
        const Trial &trial = *model.bench().trial();
        QCOMPARE(trial.finding(), Trial::Finding::Behind);
        QCOMPARE(model.bench()
                     .builtInTrials()
                     .at(findBot(championId) - builtInBots().data())
                     .log.leads(),
                 trial.log.leads());
    }

    void theDiceChangeOnlyWhenAsked()
    {
        WorkshopModel &model = m_game->model.workshop;
        const auto leadsAfter = [&model](void (TrialBench::*action)()) {
            (model.bench().*action)();
            waitForTasks();
            return model.bench().trial()->log.leads();
        };
        const std::vector<int> first = leadsAfter(&TrialBench::run);
        QCOMPARE(model.bench().trial()->finding(), Trial::Finding::Even);
        QCOMPARE(leadsAfter(&TrialBench::run), first);
        QVERIFY(leadsAfter(&TrialBench::rollAgain) != first);
    }

    void aTableFileCanBeTheOpponent()
    {
        const Sandbox files;
        const QString path = files.path(u"rock.jokenpo"_s);
        TableFile{u"Stone"_s, {{Variant::Classic, Cue::None}, {1}, {{1}}}}.save(path);
        WorkshopModel &model = m_game->model.workshop;
        model.draft().setCue(Cue::None);
        model.draft().setAlways(0, 1);
        QVERIFY(model.bench().loadOpponent(path));
        waitForTasks();
        QCOMPARE(model.bench().trial()->wins, Trial::usualRounds);

        model.draft().setVariant(Variant::Spock);
        waitForTasks();
        QVERIFY(model.bench().trial().error().message.contains("Stone plays with Lizard"_L1));
        QVERIFY(!model.bench().loadOpponent(files.path(u"missing.jokenpo"_s)));
        QCOMPARE(model.bench().opponent().displayName(), u"Stone"_s);
    }

    void aProgramPlaysOrForfeits()
    {
        if (!canIsolate())
            m_game->runProgramsUnisolated();
        WorkshopModel &model = m_game->model.workshop;
        QVERIFY(model.bench().loadOpponent(dataPath(u"bots/untidy.py"_s)));
        waitForTasks();
        QCOMPARE(model.bench().trial().error().message, QString());
        QCOMPARE(model.bench().trial()->log.rounds(), Trial::usualRounds);

        QVERIFY(model.bench().loadOpponent(dataPath(u"bots/exits.py"_s)));
        waitForTasks();
        QVERIFY(model.bench().trial().error().message.startsWith("exits.py forfeited."_L1));
    }

    void workIsModifiedUntilItIsSaved()
    {
        const Sandbox files;
        WorkshopModel &model = m_game->model.workshop;
        model.draft().setCue(Cue::Result);
        QVERIFY(!model.isModified());
        model.draft().setAlways(0, 0);
        model.draft().setCue(Cue::TheirMove);
        QVERIFY(model.isModified());

        QVERIFY(model.saveAs(files.path(u"a.jokenpo"_s)));
        QVERIFY(model.isOnDisk());
        model.draft().setCue(Cue::Result);
        QVERIFY(model.isModified());
        model.draft().setCue(Cue::TheirMove);
        QVERIFY(!model.isModified());
        QVERIFY(QFile::remove(model.path()));
        QVERIFY(!model.isOnDisk());
        model.setName(u"Ana"_s);
        QVERIFY(model.isModified());

        model.startNew();
        QVERIFY(!model.isModified());
        QCOMPARE(model.name() + model.path(), QString());
    }

    void aFailureLosesNothing()
    {
        const Sandbox files;
        WorkshopModel &model = m_game->model.workshop;
        counterTheCycle(model.draft());
        const BotTable table = model.draft().table();
        QVERIFY(!model.open(files.write(u"bad.jokenpo"_s, "{")));
        QVERIFY(!model.saveAs(files.path(u"no/such/folder.jokenpo"_s)));
        QCOMPARE(model.draft().table(), table);
        QVERIFY(model.isModified());
        QCOMPARE(model.path(), QString());
    }

    void anyNameMakesAFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("stem");
        const QString family = u"👨‍👩‍👧"_s;
        QTest::newRow("plain") << u"Echo v1.2"_s << u"Echo v1.2"_s;
        QTest::newRow("path") << u"../../a/b\\c"_s << u"a b c"_s;
        QTest::newRow("markup") << u"<b>%1</b>"_s << u"b %1 b"_s;
        QTest::newRow("nothing left") << u"..?"_s << u"My bot"_s;
        QTest::newRow("long") << family.repeated(40) << family.repeated(11);
    }
    void anyNameMakesAFile()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, stem);
        const Sandbox files;
        WorkshopModel &model = m_game->model.workshop;
        QVERIFY(model.saveAs(files.path(u"My bot.jokenpo"_s)));
        model.setName(name);
        QCOMPARE(model.suggestedPath(), files.path(stem + ".jokenpo"_L1));
        QVERIFY(model.saveAs(model.suggestedPath()));

        GameFixture another;
        WorkshopModel &other = another.model.workshop;
        QVERIFY(other.open(model.path()));
        QCOMPARE(other.name(), name);
    }
};

REGISTER_TEST(WorkshopModelTest)
#include "workshop_model_test.moc"
