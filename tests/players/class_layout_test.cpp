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
        row("names that are mended", "c",
            {{"Ana_1_assignsubmission_file/bot.py.txt", bot},
             {"Bia_2_assignsubmission_file/v2: final?.py", bot}},
            "Ana: bot.py | Bia: v2_ final_.py");
        row("Brightspace in Portuguese", "c",
            {{"22-77 - Ana Sá - 30 de nov de 2026 2305/old.py", bot},
             {"22-77 - Ana Sá - 1 de dezembro de 2026 09h05/new.py", other},
             {"23-77 - Bia Luz - 1 dez 2026 0905/b.py", bot}},
            "Ana Sá: new.py | Bia Luz: b.py");
        row("Moodle, flat", "c",
            {{"Ana_1_assignsubmission_file_my_bot.py", "import util\n" + bot},
             {"Ana_1_assignsubmission_file_util.py", ""},
             {"Bia_2_assignsubmission_file_work.zip", zipped},
             {"Caio_3_assignsubmission_onlinetext_onlinetext.html", ""}},
            "Ana: my_bot.py or util.py | Bia: bot.py | Caio: no-bot");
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
            "Ana Souza: bot.py or util.py | Bia de Sá: bot.py | Caio Reis: no-bot");
        row("Google, student last", "Jokenpo",
            {{"Meu Robô - Ana Souza.py", bot}, {"Meu Robô - Bia Lima.py", bot}},
            "Ana Souza: Meu Robô.py | Bia Lima: Meu Robô.py");
        row("Google, no names", "Jokenpo-20260301T120000Z-1-001",
            {{"Jokenpo/bot.py", bot},
             {"Jokenpo/bot(1).py", "print("},
             {"Jokenpo/bot.zip", zipped},
             {"Jokenpo/bot(2).zip", zipped}},
            "bot: bot.py | bot (2): bot.py | bot(1): bot(1).py | bot(2): bot.py");
        row("Canvas", "submissions",
            {{"pradolia_101_9001_bot.py", bot},
             {"sá_2_LATE_102_9002_my-bot-1.py", bot},
             {"reisnuno_103_9003_bot-2.py", bot},
             {"reisnuno_103_9004_tactics-1.py", ""},
             {"matosrita_104_9005_report.pdf", ""},
             {"lopesivo_105_text.html", ""},
             {"luzteo_106_9006_work-1.tar.gz", zipOf({{"a.py", bot}}, ZipFormat::TarGz)}},
            "lopesivo: no-bot | luzteo: a.py | matosrita: no-bot | pradolia: bot.py | reisnuno: "
            "bot.py or tactics.py | sá_2: my-bot.py");
        row("Canvas, anonymous", "submissions",
            {{"anon_x7Kp2_9001_bot.py", bot}, {"LATE_anon_Q9rt1_9002_bot.py", bot}},
            "anon (Q9rt1): bot.py | anon (x7Kp2): bot.py");
        row("Brightspace", "c",
            {{"index.html", ""},
             {"51-620 - Lia Quinta - Mar 2, 2026 915 AM/old.py", bot},
             {"51-620 - Lia Quinta - Mar 2, 2026 1240 PM/new.py", bot},
             {"51-620 - Lia Quinta - Feb 28, 2026 1159 PM/first.py", bot},
             {"52-620 - Otto Vale - 2 March, 2026 0800 PM/bot.py", bot},
             {"52-620 - Otto Vale - 10 March, 2026 800 AM/report.pdf", ""}},
            "Lia Quinta: new.py | Otto Vale: bot.py");
        row("Brightspace, flat", "c",
            {{"51-620 - Mary-Ann Sá - Sep 30, 2026 926 PM - old.py", bot},
             {"51-620 - Mary-Ann Sá - Oct 1, 2026 926 PM - my - bot.py", bot}},
            "Mary-Ann Sá: my - bot.py");

        const auto repositories = [&](const QByteArray &start) {
            return QList<ZipEntry>{{start + "ana-s/.git/hooks/update.sample", "#!/bin/sh"},
                                   {start + "ana-s/README.md", ""},
                                   {start + "ana-s/example.py", bot},
                                   {start + "ana-s/mine.py", other},
                                   {start + "ana-t/example.py", bot},
                                   {start + "caio/.git/HEAD", ""}};
        };
        const char *logins = "ana-s: example.py or mine.py | ana-t: example.py | caio: no-bot";
        row("GitHub", "rps-1-submissions", repositories("rps-1-"), logins);
        row("GitHub, wrapped", "c", repositories("rps-submissions/rps-"), logins);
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
            "Ana: notes/plot.py or src/bot.py");
        row("a class of one", "c", {{"Ana Souza/bot.py", bot}}, "Ana Souza: bot.py");
    }

    void aClassIsReadZippedOrNot()
    {
        QFETCH(const QString, name);
        QFETCH(const QList<ZipEntry>, entries);
        QFETCH(const QString, expected);
        const Sandbox sandbox;
        const BotLookup zipped = BotLookup::ofPath(sandbox.write(name + u".zip"_s, zipOf(entries)));
        QCOMPARE(summaryOf(zipped), expected);
        if (QTest::currentDataTag() == "names that are mended"_ba)
            SKIP_UNLESS_LINUX("A folder on Windows cannot hold such names.");
        const BotLookup unzipped = BotLookup::ofPath(writeFolder(sandbox, name, entries) + u'/');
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
                 u"late: bot.py or helper.py"_s);
        QCOMPARE(read(u"Ana.zip"_s,
                      {{"w/bot.py", "import a.x\n" + bot}, {"w/a/x.py", ""}, {"w/b/y.py", ""}}),
                 u"Ana: bot.py or a/x.py or b/y.py"_s);
        QCOMPARE(read(u"Ana Souza.zip"_s, {{"a.py", bot}, {"b.py", pythonBot("paper")}}),
                 u"Ana Souza: a.py or b.py"_s);
        QCOMPARE(read(u"Ana.zip"_s,
                      {{"bot.py", bot}, {"v1/bot.py", pythonBot("paper")}, {"v2.py", bot}}),
                 u"Ana: bot.py or v2.py or v1/bot.py"_s);
        QCOMPARE(
            read(u"c.zip"_s,
                 {{"Ana Reis - a.py", bot}, {"Bia Luz - a.py", bot}, {"bot - Caio Sá.py", bot}}),
            u"Ana Reis: a.py | Bia Luz: a.py | Caio Sá: bot.py"_s);
        const QByteArray download = zipOf(
            {{moodleFolder("Bia", 1) + "a.py", bot}, {moodleFolder("Caio", 2) + "a.pdf", ""}});
        QCOMPARE(read(u"late.zip"_s, {{"Ana/bot.py", bot}, {"more.zip", download}}),
                 u"Ana: bot.py | more: bad-archive"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"report.pdf", ""}}), u"Ana: no-bot"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"bot.py", bot}, {"bot - Copy.py", bot}}),
                 u"Ana: bot - Copy.py or bot.py"_s);
        QCOMPARE(read(u"c.zip"_s, {{"marks.py", ""}, {"ana/bot.py", bot}, {"bia/bot.py", bot}}),
                 u"ana: bot.py | bia: bot.py | marks: marks.py"_s);
        QCOMPARE(read(u"Ana.zip"_s, {{"code/bot.py", bot}, {"report.pdf", ""}}),
                 u"Ana: code/bot.py"_s);
        QCOMPARE(read(u"c.zip"_s, {{"ana.jokenpo", ""}, {"BIA.JOKENPO", ""}}),
                 u"ana: ana.jokenpo | BIA: BIA.JOKENPO"_s);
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

    void aDownloadThatFitsNoLayoutIsNeverSplit_data()
    {
        QTest::addColumn<QList<ZipEntry>>("entries");
        QTest::addColumn<bool>("isAskedAsAFolderToo");
        const QByteArray bot = "import util\n" + pythonBot();
        QTest::newRow("a shared helper")
            << QList<ZipEntry>{{"ana.py", bot}, {"bia.py", bot}, {"util.py", ""}} << false;
        QTest::newRow("a bot beside folders")
            << QList<ZipEntry>{{"bot.py", bot}, {"plots/a.py", ""}, {"tools/b.py", ""}} << false;
        QTest::newRow("numbered helpers") << QList<ZipEntry>{{"bot.py", bot},
                                                             {"bot(1).py", bot},
                                                             {"util.py", ""},
                                                             {"util(1).py", ""}}
                                          << true;
        QTest::newRow("dates that cannot be ordered")
            << QList<ZipEntry>{{"5-6 - Lia - 2 févr. 2026 9h15/a.py", bot},
                               {"5-6 - Lia - 1 mars 2026 9h15/a.py", bot}}
            << true;
    }

    void aDownloadThatFitsNoLayoutIsNeverSplit()
    {
        QFETCH(const QList<ZipEntry>, entries);
        const Sandbox sandbox;
        const QString refusal = outcomeOfLookup(sandbox.write(u"c.zip"_s, zipOf(entries)));
        QVERIFY2(refusal.contains(u"do not say whose") && refusal.contains(u"(Canvas)"),
                 qPrintable(refusal));
        QTEST(outcomeOfLookup(writeFolder(sandbox, u"c"_s, entries)).contains(u"do not say whose"),
              "isAskedAsAFolderToo");
    }

    void eachStudentGetsTheFilesThatTheTeacherNames()
    {
        const Sandbox sandbox;
        const QString zip = sandbox.write(
            u"c.zip"_s,
            zipOf({{"bot.py", ""}, {"bot(1).py", ""}, {"lib/util.py", ""}, {"junk.py", ""}}));
        const Owners owners{{u"bot.py"_s, {u"Ana"_s}},
                            {u"bot(1).py"_s, {u"Bia"_s}},
                            {u"lib"_s, {u"Ana"_s, u"Bia"_s}}};
        QCOMPARE(summaryOf(BotLookup::ofPath(zip, {}, {}, owners)),
                 u"Ana: bot.py or lib/util.py | Bia: bot.py or lib/util.py"_s);
    }

    void lateWorkInCanvasReplacesItsOwners()
    {
        const QList<PlayerRef> entered =
            BotLookup::ofPath(dataPath(u"classes/canvas-submissions.zip"_s)).bots;
        const Sandbox sandbox;
        for (const QString &late :
             {dataPath(u"classes/canvas-resubmitted.zip"_s),
              sandbox.write(u"pradolia_LATE_101_9050_bot-1.py"_s, ""),
              sandbox.write(u"pradolia.zip"_s, zipOf({{"markov.py", ""}, {"plot.py", ""}}))}) {
            const QList<PlayerRef> found = BotLookup::ofPath(late, {}, entered).bots;
            QCOMPARE(found.size(), 1);
            QVERIFY(found.front().hasSourceOf(entered.at(2)));
        }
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
