#include "bots/any_table.h"
#include "players/bot_factory.h"
#include "players/namesakes.h"
#include "players/table_file.h"
#include "support/must.h"
#include "support/sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "text/error.h"

#include <QStringEncoder>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class TableFileTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static QString examplePath(const char *name = "echo-hunter")
    {
        return dataPath(u"../../resources/bots/%1.jokenpo"_s.arg(QLatin1StringView(name)));
    }

    static QByteArray exampleWith(const QByteArray &before, const QByteArray &after)
    {
        return readFile(examplePath()).replace(before, after);
    }

    static QString messageFor(const QString &path)
    {
        try {
            std::ignore = TableFile::read(path);
        } catch (const Error &error) {
            return error.message;
        }
        return {};
    }

private slots:
    void readsTheExample()
    {
        const BotTable table{
            {Variant::Classic, Cue::TheirMove}, {1, 1, 1}, {{1, 9, 0}, {0, 0, 1}, {1, 0, 0}}};
        QCOMPARE(TableFile::read(examplePath()), (TableFile{u"Echo hunter"_s, table}));
    }

    void savesAsAPersonWouldWrite()
    {
        for (const char *name : {"echo-hunter", "sore-loser"})
            QCOMPARE(TableFile::read(examplePath(name)).toJson(), readFile(examplePath(name)));
    }

    void whatIsSavedIsReadBack()
    {
        const QString path = m_sandbox.path(isOnLinux() ? u"a|b.jokenpo"_s : u"a b.jokenpo"_s);
        for (Seed seed = 0; seed < 100; ++seed) {
            const TableFile file{seed % 3 == 0 ? QString() : u"Zé \"{|\\%1"_s, anyTable(seed)};
            file.save(path);
            QCOMPARE(TableFile::read(path), file);
            for (const PlayerRef &bot :
                 {PlayerRef::fromFile(path), PlayerRef::tableBot(file.table)})
                QCOMPARE(PlayerRef::fromText(bot.toText()).withName(bot.name()), bot);
        }
    }

    void savingIntoAMissingFolderFails()
    {
        QVERIFY_THROWS_EXCEPTION(Error, TableFile{}.save(m_sandbox.path(u"none/a.jokenpo"_s)));
    }

    void theKeyOfBothMovesHasItsOwnMoveFirst()
    {
        const BotTable table =
            TableFile::fromJson("{\"variant\": \"classic\", \"cue\": \"both-moves\","
                                "\"rows\": {\"Rock, Paper\": {\"scissors\": 2}}}")
                .table;
        QCOMPARE(table.chancesAfter(LastRound{Move::Rock, Move::Paper})[Move::Scissors], 1.0);
        QCOMPARE(table.chancesAfter(LastRound{Move::Paper, Move::Rock})[Move::Scissors], 1.0 / 3);
        QCOMPARE(table.chancesAfter(std::nullopt)[Move::Rock], 1.0 / 3);
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray plain = readFile(examplePath());
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbf" + plain);
        QTest::newRow("CRLF") << exampleWith("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(plain)));
        QTest::newRow("capitals") << exampleWith("rock", "Rock");
        QTest::newRow("no format") << exampleWith("\"format\": 1,", "");
        QTest::newRow("a note") << exampleWith("\"format\"", R"("author": "Ana", "format")");
        QTest::newRow("braces in a note")
            << exampleWith("\"format\"", "\"note\": \"\\\"}\\\n}}\", \"format\"");
        QTest::newRow("the largest size") << plain.leftJustified(TableFile::maxBytes, ' ');
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, content);
        QCOMPARE(TableFile::fromJson(content), TableFile::read(examplePath()));
    }

    void aWrongFileGetsItsPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto whole = [](const QByteArray &content, const char *message) {
            QTest::newRow(message) << content << QString::fromUtf8(message);
        };
        const auto edit = [&](const char *before, const char *after, const char *message) {
            whole(exampleWith(before, after), message);
        };
        whole(" \n", ": the file is empty");
        whole("[1]", ": the file must hold one JSON object");
        whole("{} x", ", line 1, column 4: this is not valid JSON");
        whole("rock", ", line 1, column 1: this is not valid JSON");
        whole(QByteArray(TableFile::maxBytes + 1, ' '), ": the file is larger than 64 KiB");
        whole("{\"name\": \"Zé\" 1}", ", line 1, column 15: this is not valid JSON");
        edit("\"classic\",", "\"classic\"", ", line 5, column 3: this is not valid JSON");
        edit("9}", "9,}", ", line 8, column 36: this is not valid JSON");
        edit("9}", "0,9}", ", line 8, column 36: this is not valid JSON");
        edit("\"classic\"", "classic", ", line 4, column 14: this is not valid JSON");
        edit("\"paper\": {", "\"rock\": {", ", line 9, column 5: “rock” is given twice");
        edit("\"paper\": {", "\"Rock\": {", ", rows → rock: this key is given twice");
        whole(R"({"format": 2, "new": {}})", ", format: the file is in format 2, from a later");
        edit("\"format\": 1", R"("format": "1")", ", format: this must be the number 1, not \"1\"");
        edit("\"Echo hunter\"", "7", ", name: a name is text");
        whole("{}", ", variant: this is missing. Give one of: classic, spock.");
        edit("classic", "%2", ", variant: \"%2\" is unknown. Use one of: classic, spock.");
        edit("\"cue\"", "\"cu\"", ", cue: this is missing. Give one of: none, own-move,");
        edit("their-move", "their", ", cue: \"their\" is unknown. Use one of: none, own-move,");
        edit("\"rows\"", "\"row\"", ", row: this key is unknown. Use one of: format, name,");
        edit("their-move", "result", ", rows → paper: this key is unknown. Use one of: win, tie,");
        edit("their-move", "both-moves",
             ", rows → paper: this key is unknown. Use one of: \"rock,rock\", ");
        edit("\"paper\": 9", "\"papr\": 9",
             ", rows → rock → papr: this key is unknown. Use one of: rock, paper, scissors.");
        edit("\"paper\": 1", "\"lizard\": 1",
             ", first → lizard: the classic variant has no lizard");
        edit("\"paper\": {", "\"spock\": {", ", rows → spock: the classic variant has no lizard");
        edit("9", "-9",
             ", rows → rock → paper: a weight is a number from 0 up, such as 2 or 0.5, not -9.");
        edit("9", "\"90%\"",
             ", rows → rock → paper: a weight is a number from 0 up, such as 2 or 0.5, not "
             "\"90%\".");
        edit("{\"rock\": 1}", "{\"rock\": 0}", ", rows → scissors: no weight is above 0");
        edit("{\"rock\": 1}", "\"rock\"", ", rows → scissors: this must be an object");
    }

    void aWrongFileGetsItsPlaceAndCause()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QString, message);
        const QString path = m_sandbox.write(u"a.jokenpo"_s, content);
        const QString expected = "a.jokenpo"_L1 + message;
        QCOMPARE(messageFor(path).left(expected.size()), expected);

        const auto bot = seatBot(PlayerRef::fromFile(path), {});
        QVERIFY(!bot->nextMove());
        const Fault stored = must(Fault::fromText(Fault::toText(bot->status().fault)));
        QVERIFY(stored.reason().endsWith(messageFor(path)));
    }

    void aForfeitThatAnEarlierReleaseStoredKeepsItsReason()
    {
        const Fault stored = must(Fault::fromText(
            u"wrong-table 0 0 {\"cause\":\"the file is empty.\",\"file\":\"a.jokenpo\"}"_s));
        QCOMPARE(stored.reason(), u"At start-up: a.jokenpo: the file is empty."_s);
    }

    void whatIsNoReadableFileIsRefusedAtOnce()
    {
        QVERIFY(messageFor(m_sandbox.path(u"gone"_s)).startsWith(u"gone: there is no such file"));
        QVERIFY(messageFor(dataPath(u"bots"_s)).startsWith(u"bots: this is a folder"));

        const QString sparse = m_sandbox.write(u"huge"_s, "");
        QVERIFY(QFile::resize(sparse, qint64(1) << 36));
        QVERIFY(messageFor(sparse).startsWith(u"huge: the file is larger"));
    }

    void aFileThatMayNotBeReadSaysSo()
    {
        const QString path = m_sandbox.write(u"secret"_s, "{}");
        QFile::setPermissions(path, {});
        if (QFile(path).open(QIODevice::ReadOnly))
            QSKIP("This user may read every file.");
        QVERIFY(messageFor(path).startsWith(u"secret: the file cannot be read"));
    }

    void aTableIsNeverShownAsAName()
    {
        const PlayerRef nameless =
            PlayerRef::fromFile(m_sandbox.write(u"b.jokenpo"_s, TableFile{}.toJson()));
        QCOMPARE(nameless.displayName(), u"b.jokenpo"_s);
        QCOMPARE(nameless.description(), m_sandbox.path(u"b.jokenpo"_s));

        const PlayerRef damaged = PlayerRef::fromText(u"table:{\"cue\":"_s);
        QCOMPARE(must(damaged.knownFault(Variant::Classic)).kind, Fault::Kind::WrongTable);
        for (const PlayerRef &bot : {damaged, PlayerRef::tableBot({})}) {
            QCOMPARE(displayNameAmong(bot, {nameless, damaged}), u"Table bot"_s);
            QCOMPARE(bot.description(), u"Table bot"_s);
            QCOMPARE(bot.dataName(), u"table"_s);
        }
    }

    void aTableBotIsKnownByItsFileOrElseByItsName()
    {
        const QString path = m_sandbox.write(u"c.jokenpo"_s, readFile(examplePath()));
        const PlayerRef before = PlayerRef::fromFile(path);
        QCOMPARE_NE(before.id(), PlayerRef::fromFile(examplePath()).id());
        TableFile{u"Other"_s, anyTable(2)}.save(path);
        QCOMPARE(before.reread().name(), u"Other"_s);
        QCOMPARE(before.reread().id(), before.id());

        const PlayerRef loop = PlayerRef::tableBot(anyTable(1)).withName(u"Loop"_s);
        QCOMPARE(loop.reread(), loop);
        QCOMPARE(PlayerRef::tableBot(anyTable(2)).withName(u"Loop"_s).id(), loop.id());
        QCOMPARE_NE(loop.withName(u"Echo"_s).id(), loop.id());
    }
};

REGISTER_TEST(TableFileTest)
#include "table_file_test.moc"
