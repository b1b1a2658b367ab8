#include "players/submissions/fingerprint.h"
#include "support/submissions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class FingerprintTest : public QObject
{
    Q_OBJECT

    static QByteArray fingerprintOfCode(const QString &file, const QByteArray &code)
    {
        const Sandbox sandbox;
        return fingerprintOf(sandbox.write(file, code));
    }

private slots:
    void onlyWhatTheCodeDoesCounts_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QByteArray>("changed");
        QTest::addColumn<bool>("isSame");
        const QByteArray python =
            "import random\ndef pick(seen):\n    if seen:\n        seen.pop()\n    return "
            "max(seen, default='rock')\nprint('ready Ana', pick([]))\n";
        const QByteArray java =
            "class A extends AbstractPlayer { int count = 0;\n String getDeveloperName() { return "
            "\"Ana\"; }\n Move play(Move last) { count++; return Move.ROCK; } }";
        const auto row = [](const char *file, const QByteArray &code, const char *before,
                            const char *after, bool isSame) {
            QTest::addRow("%s to %s", before, after)
                << QString::fromUtf8(file) << code << QByteArray(code).replace(before, after)
                << isSame;
        };
        row("a.py", python, "seen", "histórico", true);
        row("a.py", python, "pick", "escolha", true);
        row("a.py", python, "Ana", "Bia", true);
        row("a.py", python, "    ", "\t", true);
        row("a.py", python, "\n", "  # it's mine\r\n\r\n", true);
        row("a.py", python, "'", "\"", true);
        row("a.py", python, "):\n", "):\n    '''Picks.'''\n", true);
        row("a.py", python, "(seen, ", "(\nseen,\n", true);
        row("a.py", python, "max", "min", false);
        row("a.py", python, "rock", "paper", false);
        row("a.py", python, "pop", "sort", false);
        row("a.py", python, "    return", "        return", false);
        row("A.java", java, "count", "n", true);
        row("A.java", java, "\"Ana\"", "/* me */ \"Bia\" // too\n", true);
        row("A.java", java, "ROCK", "PAPER", false);
        row("A.java", java, "0", "1", false);
    }

    void onlyWhatTheCodeDoesCounts()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, code);
        QFETCH(const QByteArray, changed);
        QVERIFY(code != changed);
        QTEST(fingerprintOfCode(file, code) == fingerprintOfCode(file, changed), "isSame");
    }

    void theBotsInTheGuidesAreStarters()
    {
        for (const QString &guide : {u"writing-bots.md"_s, u"writing-bots.pt-BR.md"_s}) {
            const QString text = QString::fromUtf8(readFile(dataPath("../../docs/"_L1 + guide)));
            for (const auto &[language, file] :
                 {std::pair(u"python"_s, u"a.py"_s), {u"java"_s, u"A.java"_s}})
                QVERIFY(isKnownStarter(fingerprintOfCode(
                    file, text.section("```"_L1 + language, 1).section(u"```"_s, 0, 0).toUtf8())));
        }
        QVERIFY(!isKnownStarter(fingerprintOfCode(u"a.py"_s, pythonBot())));
    }

    void aStarterWithAHelperOfOnesOwnIsOwnWork()
    {
        const Sandbox sandbox;
        const QByteArray given = "import brain\n" + pythonBot();
        QList<ZipEntry> entries;
        for (int id = 1; id <= 5; ++id) {
            entries << ZipEntry{moodleFolder("S" + QByteArray::number(id), id) + "main.py", given}
                    << ZipEntry{moodleFolder("S" + QByteArray::number(id), id) + "brain.py",
                                id == 1 ? "BEST = 1" : "BEST = 0"};
        }
        entries << ZipEntry{moodleFolder("S2", 2) + "mine.py", pythonBot("paper")};
        QStringList starters;
        for (const PlayerRef &bot :
             BotLookup::ofPath(sandbox.write(u"c.zip"_s, zipOf(entries))).bots)
            starters << bot.submission()->starters.join(u' ');
        QCOMPARE(starters, QStringList{QString()} + QStringList(4, u"brain.py main.py"_s));
    }

    void whatAFewLateStudentsShareIsNoStarter()
    {
        const Sandbox sandbox;
        const QByteArray late = zipOf({{moodleFolder("Ana", 1) + "bot.py", pythonBot()},
                                       {moodleFolder("Bia", 2) + "bot.py", pythonBot()},
                                       {moodleFolder("Bia", 2) + "v2.py", pythonBot("paper")}});
        const QList<PlayerRef> bots = BotLookup::ofPath(sandbox.write(u"c.zip"_s, late)).bots;
        QCOMPARE(bots.size(), 2);
        for (const PlayerRef &bot : bots)
            QCOMPARE(bot.submission()->starters, QStringList());
    }
};

REGISTER_TEST(FingerprintTest)
#include "fingerprint_test.moc"
