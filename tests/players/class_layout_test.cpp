#include "support/command_line.h"
#include "support/submissions.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QTest>

#include <filesystem>
#include <fstream>
#include <random>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class ClassLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void aClassIsReadZippedOrNot_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QList<ZipEntry>>("entries");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *tag, const char *name, const QList<ZipEntry> &entries,
                            const char *expected) {
            QTest::newRow(tag) << QString::fromUtf8(name) << entries << QString::fromUtf8(expected);
        };
        const QByteArray bot = pythonBot();
        const QByteArray other = pythonBot("paper");
        const QByteArray zipped = zipOf({{"bot.py", bot}});

        row("Moodle", "POO-Jokenpo-77",
            {{"Zé Lima_12_assignsubmission_file_/bot.py", bot},
             {"Álvaro Reis_7_assignsubmission_file/a.py", bot},
             {"Álvaro Reis_7_assignsubmission_onlinetext/onlinetext.html", "<p>"},
             {"Bia_9_assignsubmission_onlinetext_/onlinetext.html", "<p>"},
             {". Caio_3_assignsubmission_file/", ""}},
            ". Caio: no-bot | Álvaro Reis: a.py | Bia: no-bot | Zé Lima: bot.py");
        row("Moodle, flat", "c",
            {{"Ana_1_assignsubmission_file_my_bot.py", "import util\n" + bot},
             {"Ana_1_assignsubmission_file_util.py", ""},
             {"Bia_2_assignsubmission_file_work.zip", zipped},
             {"Caio_3_assignsubmission_onlinetext_onlinetext.html", ""}},
            "Ana: my_bot.py | Bia: bot.py | Caio: no-bot");
        row("Moodle, groups and blind marking", "c",
            {{"Grupo 2-Ana_1_assignsubmission_file_/bot.py", bot},
             {"Default group_assignsubmission_file/bot.py", bot},
             {"Participant_10_assignsubmission_file/bot.py", bot},
             {"Participant_9_assignsubmission_file/bot.py", bot}},
            "Default group: bot.py | Grupo 2-Ana: bot.py | Participant 9: bot.py | "
            "Participant 10: bot.py");
        row("Moodle, one name twice", "c",
            {{moodleFolder("Ana Silva", 5) + "a.py", bot},
             {moodleFolder("Ana Silva", 6) + "b.py", bot}},
            "Ana Silva (5): a.py | Ana Silva (6): b.py");
        row("Moodle, one student", "c", {{moodleFolder("Ana", 5) + "a.py", bot}}, "Ana: a.py");
        row("Moodle, a student's own folder", "Ana_5_assignsubmission_file", {{"a.py", bot}},
            "Ana: a.py");
        row("Moodle, zipped again on a Mac", "c",
            {{"c/A/" + moodleFolder("Jose\xcc\x81", 1) + "a.py", bot},
             {"c/B/" + moodleFolder("Bia", 2) + "b.py", bot},
             {"c/.DS_Store", ""},
             {"__MACOSX/c/A/._" + moodleFolder("Jose\xcc\x81", 1) + "._a.py", ""}},
            "Bia: b.py | José: a.py");
        row("Google, student first", "Jokenpo",
            {{"Ana Souza - bot.py", "import util\n" + bot},
             {"Ana Souza - util.py", ""},
             {"Bia de Sá - Meu Robô.zip", zipped},
             {"Caio Reis - report.pdf", ""}},
            "Ana Souza: bot.py | Bia de Sá: bot.py | Caio Reis: no-bot");
        row("Google, student last", "Jokenpo",
            {{"Meu Robô - Ana Souza.py", bot}, {"Meu Robô - Bia Lima.py", bot}},
            "Ana Souza: Meu Robô.py | Bia Lima: Meu Robô.py");
        row("Google, no names", "Jokenpo-20260301T120000Z-1-001",
            {{"Jokenpo/bot.py", "import util\n" + bot},
             {"Jokenpo/bot(1).py", "print("},
             {"Jokenpo/util.py", ""},
             {"Jokenpo/bot.zip", zipped},
             {"Jokenpo/Caio Reis - x.py", bot}},
            "bot: bot.py | bot (bot.py): bot.py | bot(1): bot(1).py | Caio Reis: x.py");

        const auto repositories = [&](const QByteArray &start) {
            return QList<ZipEntry>{{start + "ana-s/.git/hooks/update.sample", "#!/bin/sh"},
                                   {start + "ana-s/README.md", ""},
                                   {start + "ana-s/example.py", bot},
                                   {start + "ana-s/mine.py", other},
                                   {start + "ana-t/example.py", bot},
                                   {start + "caio/.git/HEAD", ""}};
        };
        const char *logins = "ana-s: mine.py | ana-t: example.py | caio: no-bot";
        row("GitHub", "rps-1-submissions", repositories("rps-1-"), logins);
        row("GitHub, wrapped", "c", repositories("rps-submissions/rps-"), logins);
        row("GitHub, renamed", "c", repositories("rps-1-"), logins);
        row("GitHub's assistant", "rps-03-01-2026-10-15-00", repositories(""), logins);
        row("GitHub, one student", "rps-submissions", {{"rps-ana/bot.py", bot}}, "ana: bot.py");

        row("numbered folders", "c", {{"group-10/a.py", bot}, {"group-2/a.py", bot}},
            "group-2: a.py | group-10: a.py");
        row("students' archives", "c",
            {{"Ana.zip", zipOf({{"work/bot.py", bot}, {"__MACOSX/work/._bot.py", ""}})},
             {"Bia.tar.gz", zipOf({{"./", ""}, {"./bot.py", bot}}, ZipFormat::TarGz)},
             {"Caio.7z", zipOf({{"robô.py", bot}}, ZipFormat::SevenZip)},
             {"Duda.ZIP", zipOf({{"work\\bot.py", bot}})},
             {"Edu.zip", zipOf({})}},
            "Ana: work/bot.py | Bia: bot.py | Caio: robô.py | Duda: work/bot.py | Edu: no-bot");
        row("bots side by side", "c", {{"c/ana.py", bot}, {"c/bia.py", bot}},
            "ana: ana.py | bia: bia.py");
        row("a project", "Ana", {{"pom.xml", ""}, {"src/bot.py", bot}, {"notes/plot.py", ""}},
            "Ana: src/bot.py");
        row("a class of one", "c", {{"Ana Souza/bot.py", bot}}, "Ana Souza: bot.py");
    }

    void aClassIsReadZippedOrNot()
    {
        QFETCH(const QString, name);
        QFETCH(const QList<ZipEntry>, entries);
        QFETCH(const QString, expected);
        const Sandbox sandbox;
        const BotLookup zipped = BotLookup::ofPath(sandbox.write(name + u".zip"_s, zipOf(entries)));
        const BotLookup unzipped = BotLookup::ofPath(writeFolder(sandbox, name, entries) + u'/');
        QCOMPARE(summaryOf(zipped), expected);
        QCOMPARE(summaryOf(unzipped), expected);
        for (qsizetype index = 0; index < zipped.bots.size(); ++index) {
            const Submission &submission = *unzipped.bots[index].submission();
            QCOMPARE(submission.digest, zipped.bots[index].submission()->digest);
            QCOMPARE(submission.source, sandbox.path(name));
            QVERIFY(QFileInfo::exists(submission.folder + u'/' + submission.file));
        }
    }

    void oneStudentsZipIsToldFromAClass()
    {
        const Sandbox sandbox;
        const auto read = [&](const QString &name, const QList<ZipEntry> &entries) {
            return outcomeOfLookup(sandbox.write(name, zipOf(entries)));
        };
        const QByteArray bot = pythonBot();
        QCOMPARE(read(u"late.zip"_s, {{"bot.py", "import helper\n" + bot}, {"helper.py", ""}}),
                 u"late: bot.py"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"w/bot.py", bot}, {"w/a/x.py", ""}, {"w/b/y.py", ""}}),
                 u"Ana: bot.py"_s);
        QCOMPARE(read(u"Ana Souza.zip"_s, {{"a.py", bot}, {"b.py", pythonBot("paper")}}),
                 u"Ana Souza: several-bots"_s);
        QCOMPARE(read(u"Ana.zip"_s,
                      {{"bot.py", bot}, {"v1/bot.py", pythonBot("paper")}, {"v2.py", bot}}),
                 u"Ana: several-bots"_s);
        QCOMPARE(
            read(u"c.zip"_s,
                 {{"Ana Reis - a.py", bot}, {"Bia Luz - a.py", bot}, {"bot - Caio Sá.py", bot}}),
            u"Ana Reis: a.py | Bia Luz: a.py | Caio Sá: bot.py"_s);
        const QByteArray download = zipOf(
            {{moodleFolder("Bia", 1) + "a.py", bot}, {moodleFolder("Caio", 2) + "a.pdf", ""}});
        QCOMPARE(read(u"late.zip"_s, {{"Ana/bot.py", bot}, {"more.zip", download}}),
                 u"Ana: bot.py | more: bad-archive"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"report.pdf", ""}}), u"Ana: no-bot"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"bot.py", bot}, {"bot - Copy.py", bot}}), u"Ana: bot.py"_s);
        QCOMPARE(read(u"c.zip"_s, {{"marks.py", ""}, {"ana/bot.py", bot}, {"bia/bot.py", bot}}),
                 u"ana: bot.py | bia: bot.py | marks: marks.py"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"code/bot.py", bot}, {"report.pdf", ""}}),
                 u"Ana: code/bot.py"_s);
        QCOMPARE(read(u"Ana Souza - rps.zip"_s, {{"bot.py", bot}}), u"Ana Souza: bot.py"_s);
        QVERIFY(read(u"c.zip"_s, {}).contains(u"holds no bot"));
    }

    void aClassZipInsideAnotherOrInAFolderIsStillAClass()
    {
        const Sandbox sandbox;
        const QList<ZipEntry> entries{
            {"download.zip", zipOf({{moodleFolder("Ana", 1) + "a.py", pythonBot()},
                                    {moodleFolder("Bia", 2) + "b.py", pythonBot()}})}};
        QCOMPARE(outcomeOfLookup(sandbox.write(u"c.zip"_s, zipOf(entries))),
                 u"Ana: a.py | Bia: b.py"_s);
        QCOMPARE(outcomeOfLookup(writeFolder(sandbox, u"c"_s, entries)),
                 u"Ana: a.py | Bia: b.py"_s);
    }

    void filesWithNoNameGetOnlyTheirOwnHelpers()
    {
        const Sandbox sandbox;
        const BotLookup found = BotLookup::ofPath(
            sandbox.write(u"c.zip"_s, zipOf({{"ana.py", "import util\n" + pythonBot()},
                                             {"bia.py", "import random\n" + pythonBot()},
                                             {"random.py", pythonBot()},
                                             {"util.py", ""},
                                             {"report.pdf", ""}})));
        const auto filesOf = [&](int index) {
            return QDir(found.bots.at(index).submission()->folder).entryList(QDir::Files);
        };
        QCOMPARE(filesOf(0), (QStringList{u"ana.py"_s, u"util.py"_s}));
        QCOMPARE(filesOf(1), QStringList{u"bia.py"_s});
        QCOMPARE(filesOf(2), QStringList{u"random.py"_s});
        QVERIFY(found.warning.endsWith(u": report.pdf"));
    }

    void accentsComeOutRightInAnyLocale()
    {
        const Sandbox sandbox;
        const QByteArray legacy = zipOf({{"Jo\xc6o Concei\x87\xc6o/rob\x93.py", pythonBot()},
                                         {"\xb5lvaro M\x81ller/a.py", pythonBot()},
                                         {"Ine\xcc\x82s/a.py", pythonBot()}},
                                        ZipFormat::LegacyZip);
        const QString path = sandbox.write(u"legacy.zip"_s, legacy);
        QCOMPARE(outcomeOfLookup(path),
                 u"Álvaro Müller: a.py | Inês: a.py | João Conceição: robô.py"_s);

        const QString modern = sandbox.write(
            u"modern.zip"_s, zipOf({{"李明/a.py", pythonBot()}, {"Zé/a.py", pythonBot()}}));
        for (const char *locale : {"C", "pt_BR.ISO-8859-1"}) {
            qputenv("LC_ALL", locale);
            const Run result =
                run(u"tournament %1 %2 --rounds 1 --format csv --language en"_s.arg(path, modern));
            usePlainEnvironment();
            for (const QString &name : {u"João Conceição"_s, u"Inês"_s, u"李明"_s, u"Zé"_s})
                QVERIFY2(result.output.contains(name), qPrintable(result.output + result.errors));
        }
    }

    void aNameThatIsNotUtf8IsMadeUsable()
    {
        SKIP_UNLESS_LINUX("Every name on Windows is Unicode.");
        const Sandbox sandbox;
        const std::filesystem::path top =
            writeFolder(sandbox, u"c"_s, {{"Bia\x1b[2J/a.py", pythonBot()}}).toStdString();
        std::filesystem::create_directory(top / "Jos\xe9");
        std::ofstream(top / "Jos\xe9/rob\xf4.py") << pythonBot().toStdString();
        QCOMPARE(outcomeOfLookup(sandbox.path(u"c"_s)), u"Bia_[2J: a.py | José: robô.py"_s);
        std::filesystem::remove_all(top); // Qt cannot.
    }

    void nobodyVanishesOrGetsAClassmatesFile()
    {
        const QList<QByteArray> names{"Ana", "ana", "Ana (1)", "Zé - Lima", "%1", "src", "a.zip"};
        const QList<QByteArray> files{"bot.py", "a/b/bot.py", "x.pdf", "bad.zip", "venv/x.py"};
        const Sandbox sandbox;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            QList<ZipEntry> entries;
            const int students = 1 + static_cast<int>(random() % 9);
            for (int id = 0; id < students; ++id) {
                const QByteArray folder =
                    moodleFolder(names[static_cast<int>(random() % names.size())], id);
                entries << ZipEntry{folder + QByteArray::number(id) + ".id", ""}
                        << ZipEntry{folder + files[static_cast<int>(random() % files.size())],
                                    pythonBot()};
            }
            std::ranges::shuffle(entries, random);
            QSet<QString> seen;
            const BotLookup found = BotLookup::ofPath(sandbox.write(u"c.zip"_s, zipOf(entries)));
            for (const PlayerRef &bot : found.bots) {
                const QStringList ids = QDir(bot.submission()->folder).entryList({u"*.id"_s});
                QCOMPARE(ids.size(), 1);
                QCOMPARE(bot.submission()->file.isEmpty(), bot.submission()->problem.has_value());
                seen << ids.front() << bot.student();
            }
            QCOMPARE(seen.size(), 2 * students);
        }
    }
};

REGISTER_TEST(ClassLayoutTest)
#include "class_layout_test.moc"
