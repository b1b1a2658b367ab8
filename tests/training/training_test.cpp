#include "bots/champion/ensemble.h"
#include "bots/mind_reader/mind_reader_bot.h"
#include "bots/registry.h"
#include "support/command_line.h"
#include "support/must.h"
#include "support/sandbox.h"
#include "support/strong_bots.h"
#include "support/test_registry.h"
#include "training/benchmark.h"
#include "training/sparring.h"

#include <QTest>

#include <cmath>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class TrainingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void weightFilesRoundTripAndRefuseAnotherShape()
    {
        std::array values{0.5F, -2.25F};
        const std::string text = writeWeights({{"a b", values}});
        std::array<float, 2> read{};
        readWeights("# A comment\n" + text, {{"a b", read}});
        QCOMPARE(read, values);
        for (const char *wrong :
             {"", "a b: 1", "a b: 1 2 3", "c: 1 2", "a b: 1 x", "a b: 1 2\nc: 1"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, readWeights(wrong, {{"a b", read}}));
    }

    void theGatingGradientMatchesFiniteDifferences()
    {
        using champion::GatingWeights;
        const MoveCycle cycle(Variant::Classic);
        const auto weights = std::make_unique<GatingWeights>(GatingWeights::builtIn());
        const auto ensemble = std::make_unique<champion::Ensemble>(cycle, *weights);
        Rng rng(2);
        for (int round = 0; round < 60; ++round)
            ensemble->observe(static_cast<Position>(rng.below(3)),
                              static_cast<Position>(rng.below(2)));
        const auto gradient = std::make_unique<GatingWeights>();
        ensemble->gate().addGradient(ensemble->stats(), ensemble->votes(), oneHot(2), *gradient);

        const auto lines = weights->lines();
        const auto derivatives = gradient->lines();
        double error = 0;
        double size = 0;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            float &weight = lines[line].values.front();
            const auto logitAt = [&](float value) {
                const float kept = std::exchange(weight, value);
                champion::GatingNetwork gate(cycle, *weights);
                gate.evaluate(ensemble->stats(), ensemble->votes());
                weight = kept;
                return gate.logits()[2];
            };
            const double derivative = (logitAt(weight + 0.002F) - logitAt(weight - 0.002F)) / 0.004;
            error += std::abs(derivative - derivatives[line].values.front());
            size += std::abs(derivative);
        }
        QCOMPARE_GT(size, 1);
        QCOMPARE_LT(error, 0.1 * size);
    }

    void reasonsAddUpAgainstASparringPartner_data() { addBothBotsAndVariants(); }
    void reasonsAddUpAgainstASparringPartner()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        const auto bot = makeStrongBot(id, variant);
        const auto partner = training::partnersOf(training::Style::Learner, variant)(4);
        Rng rng(1);
        for (int round = 0; round < 150; ++round) {
            verifyReasonsAddUp(*bot, variant);
            const Move one = bot->choose(rng);
            const Move two = partner->choose(rng);
            bot->observe(one, two);
            partner->observe(two, one);
        }
    }

    void fitsTheMindReaderToAGameFile()
    {
        // Players unlike real people: they open with scissors, and always step down the cycle.
        QByteArray games = "game,player,opponent\n";
        for (int row = 0; row < 60; ++row)
            games += QByteArray::number(row / 6)
                     + std::array{",scissors", ",paper", ",rock"}[row % 3] + ",rock\n";
        const Sandbox sandbox;
        const Run fitted =
            run(u"mind-reader %1 --folds 2 --weights %2"_s.arg(sandbox.write(u"games.csv"_s, games),
                                                               sandbox.path(u"out.txt"_s)),
                "jokenpo-train");
        QVERIFY2(fitted.status == 0, qPrintable(fitted.errors));
        QVERIFY2(fitted.output.contains(u"100.0%"_s), qPrintable(fitted.output));

        mind_reader::Weights weights;
        readWeights(readFile(sandbox.path(u"out.txt"_s)).toStdString(), weights.lines());
        // The chance that a stranger plays at random caps any first forecast at 60%.
        QCOMPARE_GT(must(MindReaderBot({}, weights).expect())[Move::Scissors], 0.53);
    }

    void aLargerShareGivesAFileMoreSay()
    {
        const Sandbox sandbox;
        const QString command = u"mind-reader %1 %2 --folds 1 --weights %3 --shares "_s.arg(
            sandbox.write(u"a.csv"_s, "player,opponent\nrock,rock\n"),
            sandbox.write(u"b.csv"_s, "player,opponent\npaper,rock\n"), sandbox.path(u"out.txt"_s));
        for (const auto &[shares, expected] :
             {std::pair{u"3,1"_s, Move::Rock}, std::pair{u"1,3"_s, Move::Paper}}) {
            QCOMPARE(run(command + shares, "jokenpo-train").status, 0);
            mind_reader::Weights weights;
            readWeights(readFile(sandbox.path(u"out.txt"_s)).toStdString(), weights.lines());
            QCOMPARE(likeliestMoves(Variant::Classic, must(MindReaderBot({}, weights).expect())),
                     std::vector{expected});
        }
        for (const QString &wrong : {u"3"_s, u"3,0"_s, u"3,x"_s, u"1,1,1"_s})
            QVERIFY(run(command + wrong, "jokenpo-train").errors.contains(u"--shares takes"_s));
    }

    void trainsTheChampionAgainstAnExternalBot()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path(u"out.txt"_s);
        const Run trained =
            run(u"champion untidy.py beat-last --matches 16 --weights "_s + path, "jokenpo-train");
        QVERIFY2(trained.status == 0, qPrintable(trained.errors));

        const Run measured =
            run(u"measure frequency --matches 1 --weights "_s + path, "jokenpo-train");
        QVERIFY2(measured.status == 0, qPrintable(measured.errors));
        QCOMPARE_GT(
            measured.output.section(u"Return"_s, 1).simplified().section(u' ', 0, 0).toDouble(),
            300);
    }

    void aFailedRunLeavesTheWeightsAlone()
    {
        const Sandbox sandbox;
        const QString path = sandbox.write(u"out.txt"_s, "old");
        const Run failed =
            run(u"champion nonsense.py --matches 16 --weights "_s + path, "jokenpo-train");
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.errors.contains(u"thinking..."_s), qPrintable(failed.errors));
        QCOMPARE(readFile(path), "old");
        QCOMPARE(run(u"measure --weights "_s + path, "jokenpo-train").status, 1);
        QCOMPARE(run(u"teach"_s, "jokenpo-train").status, 2);
    }

    void theAggregateIsReturnMinusExploitability()
    {
        const auto opponent = [](const char *id) -> training::OpponentMaker {
            return [id](Seed) { return findBot(id)->create({}); };
        };
        const auto result =
            training::Benchmark::run([] { return findBot("rock")->create({}); },
                                     {opponent("rock"), opponent("beat-last")}, 4, 1);
        QCOMPARE(result.leads.front().value, 0);
        QCOMPARE(std::lround(result.meanReturn.value / 10), -50);
        QCOMPARE(std::lround(result.exploitability.value / 10), 100);
        QCOMPARE(std::lround(result.aggregate().value / 10), -150);
    }
};

REGISTER_TEST(TrainingTest)
#include "training_test.moc"
