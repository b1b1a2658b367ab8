#include "players/submissions/size_limits.h"
#include "support/submissions.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "text/archive_problem.h"

#include <QTest>
#include <QtEndian>

#include <random>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// A zip of one large file, whose headers say that it has 10 bytes.
QByteArray zipThatUnderstates(qsizetype size)
{
    QByteArray zip = zipOf({{"zeros", QByteArray(size, '\0')}});
    qToLittleEndian<quint32>(10, zip.data() + 22);
    qToLittleEndian<quint32>(10, zip.data() + zip.lastIndexOf("PK\1\2") + 24);
    return zip;
}

QList<ZipEntry> numberedFiles(const QByteArray &before, int count, const QByteArray &after = {})
{
    QList<ZipEntry> entries;
    for (int number = 0; number < count; ++number)
        entries << ZipEntry{before + QByteArray::number(number) + after, ""};
    return entries;
}

QByteArray nestedZip(int depth)
{
    QByteArray zip = zipOf({{"bot.py", pythonBot()}});
    for (int level = 1; level < depth; ++level)
        zip = zipOf({{"inner.zip", zip}});
    return zip;
}

} // namespace

class ClassLimitsTest : public QObject
{
    Q_OBJECT

    Sandbox m_temporary;
    Sandbox m_files;

    [[nodiscard]] QStringList leftInTemporary() const
    {
        return QDir(m_temporary.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

private slots:
    void initTestCase() { qputenv(isOnLinux() ? "TMPDIR" : "TMP", m_temporary.path().toUtf8()); }
    void cleanup() { QCOMPARE(leftInTemporary(), QStringList()); }

    void aBadArchiveIsRefusedWholeOrAsOneStudents_data()
    {
        QTest::addColumn<QByteArray>("zip");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *tag, const QByteArray &zip, const char *says) {
            QTest::newRow(tag) << zip << QString::fromUtf8(says);
        };
        using enum ZipEntry::Type;
        const ZipEntry bot{"bot.py", pythonBot()};
        const QByteArray outside = m_temporary.path(u"out"_s).toUtf8();
        for (const QByteArray &path :
             // NOLINTBEGIN(modernize-raw-string-literal): moc cannot read raw strings.
             {"../../out"_ba, "a/../../../out"_ba, "..\\..\\out"_ba, "a/..\\..\\..\\out"_ba,
              "C:\\out"_ba, "\\\\server\\out"_ba, ".git/../../../out"_ba, "a/.. /out"_ba})
            // NOLINTEND(modernize-raw-string-literal)
            row(path.constData(), zipOf({bot, {path, "x"}}), "leaves its folder");
        row("absolute", zipOf({bot, {outside, "x"}}), "leaves its folder");
        row("link", zipOf({bot, {"a", outside, Link}, {"a/x", "x"}}), "a link or a device");
        row("hard link", zipOf({bot, {"a", "bot.py", HardLink}}, ZipFormat::TarGz), "a link");
        row("pipe", zipOf({bot, {"a", "", Pipe}}, ZipFormat::TarGz), "a link or a device");
        row("password", zipOf({bot}, ZipFormat::EncryptedZip), "protected by a password");
        row("cut short", zipOf({bot}).chopped(30), "damaged or cut short");
        row("web page", "<html>Sign in</html>", "damaged or cut short");
        row("no bytes", "", "damaged or cut short");
        QByteArray corrupt = zipOf({bot});
        corrupt[corrupt.indexOf("PK\7\10") - 20] ^= 0x55;
        row("corrupt", corrupt, "damaged or cut short");
        const qsizetype tooMany = (maxSubmissionMiB + 1) * bytesPerMiB;
        row("large", zipOf({{"zeros", QByteArray(tooMany, '\0')}}), "limit of 100 MiB");
        row("understated", zipThatUnderstates(tooMany), "limit of 100 MiB");
        row("many", zipOf(numberedFiles("f", maxSubmissionFiles + 1)), "files and folders");
        row("deep", zipOf({bot, {"a/"_ba.repeated(maxPathLevels) + "x", ""}}), "levels deep");
        row("long", zipOf({bot, {"a"_ba.repeated(300), ""}}), "cannot be copied");
        row("file and folder", zipOf({bot, {"bot.py/x", ""}}), "cannot be copied");
        row("nested", zipOf({bot, {"a.zip", nestedZip(maxArchiveNesting + 1)}}), "nested more");
    }

    void aBadArchiveIsRefusedWholeOrAsOneStudents()
    {
        QFETCH(const QByteArray, zip);
        QFETCH(const QString, says);
        const QString refusal = outcomeOfLookup(m_files.write(u"bad.zip"_s, zip));
        QVERIFY2(refusal.contains(says) && refusal.startsWith(u"“bad"), qPrintable(refusal));

        const BotLookup found = BotLookup::ofPath(
            m_files.write(u"c.zip"_s, zipOf({{"Ana/bad.zip", zip}, {"Bia/b.py", pythonBot()}})));
        QCOMPARE(summaryOf(found), u"Ana: bad-archive | Bia: b.py"_s);
        const QString reason = must(found.bots.front().submission()->problem).reason();
        QVERIFY2(reason.contains(says), qPrintable(reason));
        QCOMPARE(leftInTemporary().size(), 1);
    }

    void whatIsAtTheLimitsIsRead()
    {
        QList<ZipEntry> entries = numberedFiles("Ana/", maxSubmissionFiles - 1);
        entries << ZipEntry{"Ana/a.py", ""} << ZipEntry{"Bia/a.zip", nestedZip(maxArchiveNesting)};
        QCOMPARE(outcomeOfLookup(m_files.write(u"c.zip"_s, zipOf(entries))),
                 u"Ana: a.py | Bia: inner/bot.py"_s);
    }

    void aClassHasLimitsOfItsOwn()
    {
        const auto refusalOf = [&](const QList<ZipEntry> &entries) {
            return outcomeOfLookup(m_files.write(u"c.zip"_s, zipOf(entries)));
        };
        QVERIFY(refusalOf(numberedFiles("s", maxSubmissions + 1, "/")).endsWith(u"submissions."));
        QVERIFY(refusalOf(numberedFiles("a/.git/", maxClassFiles + 1)).endsWith(u"and folders."));
    }

    void aStudentsFolderIsOnlyTheirProblem()
    {
        SKIP_UNLESS_LINUX("It makes symbolic links.");
        const QByteArray secret = m_files.write(u"secret/bot.py"_s, pythonBot()).toUtf8();
        QList<ZipEntry> entries = numberedFiles("Ana/", maxSubmissionFiles + 1);
        entries << QList<ZipEntry>{{"Bia/bot.py", secret, ZipEntry::Type::Link},
                                   {"Caio", secret.chopped(7), ZipEntry::Type::Link},
                                   {"Duda/video.mp4", ""},
                                   {"Edu/bot.py", pythonBot()},
                                   {"Edu/env/pyvenv.cfg", ""},
                                   {"Edu/env/bin/python", secret, ZipEntry::Type::Link},
                                   {"Edu/node_modules/.bin/x", secret, ZipEntry::Type::Link}};
        const QString folder = writeFolder(m_files, u"folders"_s, entries);
        QVERIFY(QFile::resize(folder + u"/Duda/video.mp4"_s, 50'000 * bytesPerMiB));
        const BotLookup found = BotLookup::ofPath(folder);
        QCOMPARE(summaryOf(found), u"Ana: bad-archive | Bia: bad-archive | Caio: bad-archive | "
                                   "Duda: bad-archive | Edu: bot.py"_s);
        for (const PlayerRef &bot : found.bots.first(4))
            QVERIFY(QDir(bot.submission()->folder).isEmpty());
    }

    void theCopyIsPrivateButReadableBelowItsTop()
    {
        SKIP_UNLESS_LINUX("It reads Unix's permissions.");
        const BotLookup found = BotLookup::ofPath(m_files.write(
            u"c.zip"_s, zipOf({{"Ana/a/run", "#!/bin/sh\n"}, {"Ana/a/x.txt", ""}, {"Bia/", ""}})));
        const QString folder = found.bots.front().submission()->folder;
        const auto othersMay = [&](const QString &path) {
            return QFile::permissions(folder + path).toInt() & 7;
        };
        QCOMPARE(othersMay(u"/.."_s), 0);
        for (const QString &path : {u""_s, u"/a"_s, u"/a/run"_s})
            QCOMPARE(othersMay(path), 5);
        QCOMPARE(othersMay(u"/a/x.txt"_s), 4);
    }

    void progressOnlyGrowsAndCancellingLeavesNothing()
    {
        const QString path =
            m_files.write(u"c.zip"_s, zipOf({{"a.py", pythonBot()}, {"b.zip", nestedZip(2)}}));
        QList<double> shares;
        BotLookup::ofPath(path, Progress([&](double share) {
                              shares << share;
                              return true;
                          }));
        QVERIFY(std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1.0);
        for (qsizetype calls = 0; calls < shares.size(); ++calls) {
            const Progress cancelling([left = calls, count = std::make_shared<qsizetype>()](
                                          double) { return (*count)++ < left; });
            QVERIFY_THROWS_EXCEPTION(Cancelled, BotLookup::ofPath(path, cancelling));
            QCOMPARE(leftInTemporary(), QStringList());
        }
    }

    void aZipWithChangedBytesIsReadOrRefused()
    {
        const QByteArray zip = zipOf({{"Ana/bot.py", pythonBot()}, {"Bia/b.zip", nestedZip(1)}});
        int refused = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            QByteArray changed = zip;
            for (int count = 0; count < 2; ++count)
                changed[static_cast<int>(random() % zip.size())] = static_cast<char>(random());
            refused += outcomeOfLookup(m_files.write(u"c.zip"_s, changed)).contains(u"c.zip");
            QCOMPARE(leftInTemporary(), QStringList());
        }
        QVERIFY(refused > 0 && refused < 300);
    }

    void aProblemSurvivesStorage()
    {
        for (int kind = 0; kind <= static_cast<int>(ArchiveProblem::Kind::NestedTooDeeply);
             ++kind) {
            const ArchiveProblem problem{static_cast<ArchiveProblem::Kind>(kind), u"%2"_s,
                                         u"a\"b"_s, 7};
            QCOMPARE(ArchiveProblem::fromText(problem.toText()), problem);
            QVERIFY(problem.message().startsWith(u"“%2”"));
        }
    }
};

REGISTER_TEST(ClassLimitsTest)
#include "class_limits_test.moc"
