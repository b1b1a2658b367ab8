#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class CompareTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void givesAVerdict_data()
    {
        QTest::addColumn<QString>("says");
        const auto row = [](const char *arguments, const char *says) {
            QTest::addRow("%s", arguments) << QString::fromUtf8(says);
        };
        row("rock history-match", "The new version is better");
        row("history-match rock", "The new version is worse");
        row("rock frequency random", "could be luck.\nTo find a smaller change, run once more with "
                                     "--games 480");
        row("rock frequency rock --games 1", "--games 120");
        row("frequency frequency", "No difference");
        row("rock history-match --language pt_BR", "A versão nova é melhor");
    }

    void givesAVerdict()
    {
        QFETCH(const QString, says);
        const Run result = run(u"compare --seed 1 "_s + QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, QString());
        QVERIFY2(result.output.contains(says), qPrintable(result.output));
    }

    void versionsInDifferentFilesGetTheSameSeeds()
    {
        const Sandbox files;
        const QByteArray table = R"({"format": 1, "name": "Mine", "variant": "classic",
                                     "cue": "none", "rows": {"always": {"rock": 2, "paper": 1}}})";
        const Run result = run(u"compare %1 %2"_s.arg(files.write(u"old/bot.jokenpo"_s, table),
                                                      files.write(u"new/bot.jokenpo"_s, table)));
        QVERIFY2(result.output.contains(u"No difference"),
                 qPrintable(result.output + result.errors));
        QVERIFY(result.output.contains(u"Old (old/bot.jokenpo)  New (new/bot.jokenpo)"));
    }

    void csvHasARowForEachOpponentAndOneForAll()
    {
        const Run result = run(u"compare rock untidy.py rock untidy.py --scoring simple --games 5 "
                               "--rounds 10 --seed 1 --format csv --language pt_BR"_s);
        const QStringList rows = result.output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0], u"opponent,old_points_per_round,new_points_per_round,change,old_forfeits,"
                          "new_forfeits,p_value,verdict"_s);
        QCOMPARE(rows[1], u"rock,0.0000,1.0000,1.0000,0,0,,"_s);
        QVERIFY(rows[3].startsWith(u",0.0000,0.5000,0.5000,0,0,0.0"));
        QVERIFY(rows[3].endsWith(u",could-be-luck"));
    }

    void forfeitsAreReportedAndTheSeedRepeatsTheJson()
    {
        const QString call = u"compare rock exits.py rock --games 12 --rounds 10 --seed 3"_s;
        const Run table = run(call);
        QCOMPARE(table.status, 0);
        QVERIFY(table.output.contains(u"0 by the old version and 12 by the new"));
        QVERIFY(table.errors.contains(u"New (exits.py) forfeited 12 matches. Round 3"));

        const QString json = run(call + u" --format json"_s).output;
        QCOMPARE(run(call + u" --format json --jobs 1 --language pt_BR"_s).output, json);
        const QJsonDocument report = QJsonDocument::fromJson(json.toUtf8());
        QCOMPARE(report[u"verdict"].toString(), u"worse"_s);
        QCOMPARE(report[u"new"].toString(), u"exits.py"_s);
        QCOMPARE(report[u"new_first_forfeit"][u"kind"].toString(), u"exited"_s);
        QCOMPARE(report[u"opponents"][0][u"new_forfeits"].toInt(), 12);
        QVERIFY(report[u"p_value"].toDouble(1) <= 0.01);
    }
};

REGISTER_TEST(CompareTest)
#include "compare_test.moc"
