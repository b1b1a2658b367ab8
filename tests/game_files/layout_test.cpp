#include "game_files/file_preview.h"
#include "game_files/reading.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QJsonDocument>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class LayoutTest : public QObject
{
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { m_translator.install(Language::English); }

    void readsWithNoDoubt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("letters");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *name, const QByteArray &text, const char *letters,
                            const char *names = "") {
            QTest::newRow(name) << text << QString::fromUtf8(letters) << QString::fromUtf8(names);
        };
        const auto file = [&](const char *name, const char *letters, const char *names = "") {
            row(name, readFile(dataPath(u"imports/"_s + QLatin1StringView(name))), letters, names);
        };
        file("set-and-game.csv", "RP SS PR|RS SR PP");
        file("moves-twice.csv", "RP SS PR RS SR PP");
        file("player-id.csv", "RP SS PR|RS SR PP", "azul/|verde/");
        file("separator-in-a-name.csv", "SS SS SS", "a;rock;paper;b/Verde");
        file("row-per-player.csv", "RP SS PR", "a1/b1");
        file("labelled-lines.txt", "RP SS PR");
        file("headings-become-names.csv", "RP SS PR");
        file("dash-row.csv", "RP SS");
        file("export-retitled.csv", "PR", "Azul/Verde");

        row("scores under 'player'",
            "player,computer,player move,computer move\n0,1,rock,paper\n1,1,rock,scissors",
            "RP RS");
        row("a short row is no pair of names",
            "game,round,player,opponent\nTurma,B\n1,1,rock,paper", "RP");
        row("dashes are no name", "name,player,opponent\n-,rock,paper", "RP");
        row("a round in a trial",
            "round,trial,you,cpu\n1,1,rock,rock\n1,2,rock,paper\n2,1,paper,paper", "RR RP|PP");
        row("times and notes",
            "date,player,cpu,note\nMon,rock,rock,a\nMon,rock,paper,a\nTue,paper,paper,b\nTue,rock,"
            "rock,b",
            "RR RP PP RR");
        row("numbered people",
            "player,trial,you,cpu\n101,1,rock,rock\n101,2,rock,paper\n102,3,paper,paper\n102,4,"
            "rock,rock",
            "RR RP|PP RR", "101/|102/");
        row("results under 'player'",
            "player,cpu,player_move,cpu_move\nlose,win,rock,paper\nwin,lose,paper,rock", "RP PR");
        row("headings of two words, lined up",
            "Round   Your Move   Computer Move   Result\n1       rock        paper           "
            "lose\n2       paper       rock            win",
            "RP PR");
        row("a sentence after the labels", "You chose rock, computer chose paper. You lose!", "RP");
        row("labels in another case", "YOU: ROCK, BOT: PAPER\nYou: paper, Bot: rock", "RP PR");
        row("a result after the last move", "Você: Pedra x PC: Tesoura = Vitória", "RS");
        row("a form", "Qual o seu nome?,O que você jogou?,O que o PC jogou?\nAna,pedra,papel", "RP",
            "Ana/");
        row("bars", "You: Rock | Computer: Paper\nYou: Paper | Computer: Paper", "RP PP");
        row("the computer first", "Computer: Paper | You: Rock | Result: You lose", "RP");
        row("only spaces between labels", "You: Rock Computer: Paper\nYou: Paper Computer: Rock",
            "RP PR");
        row("numbered lines",
            "Round 1: You: rock - CPU: paper\nRound 2: You: rock - CPU: rock\nRound 1: You: paper "
            "- CPU: rock",
            "RP RR|PR");
        row("stamped lines",
            "[2026-01-01 10:00:00] user=rock, ai=paper\n2026-01-01 10:00:05 user=paper, ai=rock",
            "RP PR");
        row("a line for each label",
            "Bem-vindo!\nNome: Ana\nVocê jogou: pedra\nComputador jogou: papel\nVocê "
            "perdeu!\n\nVocê jogou: papel\nComputador jogou: papel\n"
            "Nome: Bia\nVocê jogou: tesoura\nComputador jogou: pedra",
            "RP PP|SR", "Ana/|Bia/");
        row("sentences",
            "You chose rock, computer chose paper.\nYou chose paper, computer chose rock.",
            "RP PR");
        row("JSON lines", R"({"round": 1, "player": "rock", "opponent": "paper"})", "RP");
        row("JSON lines among other lines",
            "started\nINFO {\"name\": \"Jo\\u00e3o \\\"J\\\", Jr: 2\", \"you\": \"rock\", \"cpu\": "
            "\"paper\"}\n"
            "{\"name\":\"Bia\",\"you\":\"rock\",\"cpu\":\"rock\"}\ndone",
            "RP|RR", "João \"J\", Jr: 2/|Bia/"); // moc cannot read such a raw string.
        row("Python's dictionaries", "{'name': 'Silva, Ana', 'you': 'rock', 'cpu': 'paper'}", "RP",
            "Silva, Ana/");
        row("a labelled line inside JSON",
            "started\n"
            R"({"message": "You: rock | CPU: paper"})",
            "RP");
        row("JSON on one line", "[" + R"({"you":"rock","cpu":"paper"},)"_ba.repeated(99) + "{}]",
            qPrintable(u"RP "_s.repeated(99).trimmed()));
        row("JSON with games around the rounds",
            R"({"games": [{"rounds": [{"you": "rock", "cpu": "paper"}], "username": "Ana"},
                          {"rounds": [{"you": "rock", "cpu": "rock"}], "username": "Bia"}]})",
            "RP|RR", "Ana/|Bia/");
        row("JSON with an object for each side",
            R"([{"cpu": {"move": "paper"}, "player": {"move": "rock"}}])", "RP");
        row("two bots", "Bot 1,Bot 2\nrock,paper", "RP");
        row("two bots with names", "AI B name,AI B move,AI A name,AI A move\nx2,paper,x1,rock",
            "RP", "x1/x2");
        row("a name that starts like a comment",
            "player_name,player,opponent\nAna,rock,paper\n# a comment\n# 1 fan,paper,rock", "RP|PR",
            "Ana/|# 1 fan/");
        row("a comment with moves", "# as in, rock, paper\nround,player,cpu\n1,rock,paper", "RP");
        row("a practice game",
            "game,round,you,cpu\npractice,1,rock,rock\npractice,2,rock,rock\n1,3,rock,paper",
            "RR RR|RP");
        row("a yes or a no",
            "you,cpu,ok\n" + "rock,rock,y\nrock,rock,y\nrock,rock,n\nrock,rock,n\n"_ba.repeated(2),
            "RR RR RR RR RR RR RR RR");
        row("a colon in a note", "player,opponent,note\nrock,paper,me: rock; bot: rock", "RP");
        row("a bot's row first",
            "round,player_id,is_bot,move\n1,x9,true,paper\n1,k2,false,rock\n2,k2,false,paper\n2,x9,"
            "true,rock",
            "RP PR", "k2/x9");
        row("each player's rows together",
            "round,player,choice\n1,computer,paper\n2,computer,rock\n1,Ana,rock\n2,Ana,rock",
            "RP RR", "Ana/computer");
    }

    void readsWithNoDoubt()
    {
        QFETCH(const QByteArray, text);
        const GameFile file = parseWith(text);
        QTEST(lettersOf(file), "letters");
        QTEST(namesOf(file), "names");
        QCOMPARE(doubtsIn(file), QString());
    }

    void headingsThatAreNoNamesGiveNone()
    {
        for (const char *header :
             {"left,right", "x,y", "move_a1,move_b1", "Jogada Ana,Jogada Bia", "col1,Verde"})
            QCOMPARE(namesOf(parseWith(QByteArray(header) + "\nrock,paper")), QString());
        QCOMPARE(namesOf(parseWith("Aula 3,Turma B\n1,x,rock,paper")), QString());
        QCOMPARE(namesOf(parseWith("Ana,Bia\nrock,paper", u"player_name=none"_s)), QString());
    }

    void aFileWithNoOpponentIsRefused()
    {
        for (const QByteArray &text :
             {readFile(dataPath(u"imports/a-column-per-round.csv"_s)),
              "name,R1,R2,R3\nAna,rock,paper,rock"_ba, "team,Round 1,Round 2\nAzul,rock,paper"_ba,
              "1ª,2ª,3ª\npedra,papel,pedra"_ba})
            QVERIFY2(
                refusalOf([&] { parseWith(text); }).message.contains(u"a column for each round"),
                text.constData());
        QVERIFY(refusalOf([] {
                    parseWith("name,move\nAna,rock\nBia,paper\nCaio,rock\nDuda,rock");
                }).message.startsWith(u"No two columns"));
    }

    void peopleWhoEachPlayedAloneAreNotPairedOff()
    {
        QByteArray text = "user,round,choice\n";
        for (const QByteArray &name : {"Ana"_ba, "Bia"_ba, "Caio"_ba, "Duda"_ba}) {
            text += name + ",1,rock\n" + name + ",2,paper\n";
            QCOMPARE(
                refusalOf([&] { parseWith(text); }).message.startsWith(u"The file has no opponent"),
                name > "Bia");
        }
    }

    void aShapeThatIsNotReadIsRefusedWithThoseThatAre()
    {
        const QByteArray replay =
            R"({"steps": [[{"action": 0}, {"action": 1}], [{"action": 2}, {"action": 1}]], "version": "1"})";
        for (
            const QByteArray &text :
            {"rp\nrs\npp\nrr"_ba, replay, QJsonDocument::fromJson(replay).toJson(),
             "I went with rock and lost to paper\nThis time my paper beat its rock\nThen rock again met rock"_ba})
            QVERIFY2(refusalOf([&] { parseWith(text); }).message.contains(u"“rock,paper”"),
                     text.constData());
    }

    void theLimitOnColumnsIsNamed()
    {
        const QByteArray filler = "x,"_ba.repeated(CsvReader::maxColumns);
        QVERIFY(refusalOf([&] {
                    parseWith(filler + "rock,paper");
                }).message.contains(u"first 256 columns"));
        QVERIFY(
            parseWith("rock,paper," + filler).warnings.join(u' ').contains(u"first 256 columns"));
    }

    void thePreviewShowsTheStartOfALargeFile()
    {
        const Sandbox folder;
        const QString path =
            folder.write(u"a.csv"_s, "nome,you,cpu\n" + "Zé,R,P\n"_ba.repeated(400'000) + "Zé,x,P");
        const FilePreview preview = FilePreview::of(path, {});
        QCOMPARE(preview.rows.size(), FilePreview::maxRows);
        QCOMPARE(preview.rows.front(), std::pair(2, u"Zé R P"_s.split(u' ')));
        QCOMPARE(preview.codes.join(u' '), u"p r"_s);
        QCOMPARE(namesOf(preview.start), u"Zé/"_s);
    }
};

REGISTER_TEST(LayoutTest)
#include "layout_test.moc"
