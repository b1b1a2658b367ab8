#include "bots/registry.h"
#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class AnalyzeTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    Run analyze(const QStringList &rows, const QString &options)
    {
        return run(u"analyze %1 %2"_s.arg(
            m_sandbox.write(u"games.csv"_s, rows.join(u'\n').toUtf8()), options));
    }

    QStringList forecasts(const QStringList &rows, const QString &options)
    {
        QStringList lines =
            analyze(rows, options + u" --format csv"_s).output.trimmed().split(u'\n');
        for (QString &line : lines)
            line = line.section(u',', 4);
        return lines;
    }

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void noForecastDependsOnItsOwnRoundOrALaterOne_data()
    {
        QTest::addColumn<QString>("options");
        for (const BotInfo *bot : forecastingBots())
            QTest::newRow(std::string(bot->id).c_str()) << u"--bot "_s + QString::fromUtf8(bot->id);
    }

    void noForecastDependsOnItsOwnRoundOrALaterOne()
    {
        QFETCH(const QString, options);
        for (const QString &variant : {u" --variant classic"_s, u" --variant spock"_s}) {
            const auto game = [&](int seed) {
                return run(u"match random win-stay-lose-shift --rounds 80 --format csv --seed %1"_s
                               .arg(seed)
                           + variant)
                    .output.trimmed()
                    .split(u'\n');
            };
            const QStringList rows = game(1);
            const QStringList others = game(2);
            const QStringList whole = forecasts(rows, options + variant);
            QCOMPARE(whole.size(), 81);
            for (const int round : {1, 2, 41}) {
                const QStringList changed =
                    forecasts(rows.first(round) + others.sliced(round), options + variant);
                QCOMPARE(changed.first(round + 1), whole.first(round + 1));
                QVERIFY(changed != whole);
            }
        }
    }

    void printsTheGameFileWithForecastsThatStartAfreshInEachGame()
    {
        const QStringList rows{u"game,round,player,opponent"_s, u"=a,1,rock,paper"_s,
                               u"=a,2,paper,paper"_s, u"b,1,paper,rock"_s};
        QCOMPARE(analyze(rows, u"--bot beat-last --format csv --language pt_BR"_s).output,
                 u"game,round,player,opponent,p_rock,p_paper,p_scissors\n"
                 "'=a,1,rock,paper,0.333333333,0.333333333,0.333333333\n"
                 "'=a,2,paper,paper,1,0,0\n"
                 "b,1,paper,rock,0.333333333,0.333333333,0.333333333\n"_s);
        QCOMPARE(forecasts({u"rock,spock"_s}, {}).front(),
                 u"p_rock,p_paper,p_scissors,p_lizard,p_spock"_s);
    }

    void remembersEachPlayerApartAndByVariant()
    {
        QStringList rows{u"game,player,opponent,player_name,variant"_s};
        for (const QString &game : {u"1,paper,rock,Ana,classic"_s, u"2,scissors,rock,Bia,classic"_s,
                                    u"3,rock,rock,Ana,spock"_s, u"4,scissors,rock,ANA,classic"_s})
            rows << game << game;
        const QStringList lines = forecasts(rows, u"--bot reaction-matrix --remember"_s);
        const QStringList afresh = forecasts(rows, u"--bot reaction-matrix"_s);
        QCOMPARE(lines.first(8), afresh.first(8));
        QCOMPARE(lines.at(8), u"0,1,0,0,0"_s);
        QCOMPARE_NE(afresh.at(8), lines.at(8));
    }

    void memoryHelpsInTheShortGamesOfAnUnnamedPlayer()
    {
        QStringList rows{u"game,player,opponent"_s};
        for (int row = 0; row < 60; ++row)
            rows << u"%1,scissors,rock"_s.arg(row / 3);
        const auto report = [&](const QString &options) {
            return QJsonDocument::fromJson(
                       analyze(rows, u"--format json"_s + options).output.toUtf8())
                .object();
        };
        const QJsonObject without = report({});
        const QJsonObject with = report(u" --remember"_s);
        QCOMPARE(with.keys(), without.keys());
        QVERIFY(with[u"remember"].toBool() && !without[u"remember"].toBool());
        QCOMPARE_GT(with[u"right_guesses"].toDouble(), without[u"right_guesses"].toDouble() + 0.3);
        QCOMPARE(forecasts(rows, u"--remember"_s).first(4), forecasts(rows, {}).first(4));
    }

    void reportsTheFigures()
    {
        const QStringList rows(100, u"rock,paper"_s);
        const QJsonObject report =
            QJsonDocument::fromJson(
                analyze(rows, u"--bot frequency --format json"_s).output.toUtf8())
                .object();
        QCOMPARE(report[u"rounds"].toInt(), 100);
        QCOMPARE(report[u"right_guesses"].toDouble(), (99 + 1 / 3.0) / 100);
        QCOMPARE(report[u"tells"].toArray().first()[u"kind"].toString(), u"favourite"_s);
        QCOMPARE(report[u"bits"].toDouble(), std::log2(3) / 100);
        QVERIFY(analyze(rows, u"--bot frequency --language pt_BR"_s).output.contains(u"99,3%"_s));
    }

    void answers_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *arguments, int status, const char *says) {
            QTest::newRow(arguments) << status << QString::fromUtf8(says);
        };
        row("../imports/time-out.csv", 0, "Skipped 1 row with a move missing, from line 4");
        row("../imports/numbers.tsv", 1, "--moves 1=rock,2=paper,3=scissors");
        row("../imports/numbers.tsv --moves 1=pedra,2=paper,3=scissors", 0, "6 rounds in 1 game");
        row("../imports/other-games.csv --skip-unknown", 0, "3 rounds in 2 games");
        row("../imports/set-and-game.csv --columns game=partida,round=set", 0,
            "6 rounds in 3 games");
        row("../imports/clean.csv --columns player=who", 1, "No column is headed 'who'");
        row("../imports/clean.csv --columns who=1", 2, "'who=1'");
        row("../imports/numbers.tsv --moves 1=rok", 2, "'1=rok'");
        row("../imports/typo.csv --language pt_BR", 1, "Linha 3: 'scisors'");
        row("../imports/clean.csv --bot random", 2, "mind-reader, champion");
        row("../imports/clean.csv --bot champion --remember", 0, "Champion has no memory");
        row("missing.csv", 1, "missing.csv: There is no such file");
        row("..", 1, "folder");
        row("a b", 2, "one game file");
    }

    void answers()
    {
        QFETCH(const int, status);
        QFETCH(const QString, says);
        const Run result = run(u"analyze "_s + QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2((result.output + result.errors).contains(says),
                 qPrintable(result.output + result.errors));
        QCOMPARE(result.status, status);
        QCOMPARE(result.output.isEmpty(), status != 0);
    }
};

REGISTER_TEST(AnalyzeTest)
#include "analyze_test.moc"
