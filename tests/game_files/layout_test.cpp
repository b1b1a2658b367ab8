#include "game_files/file_preview.h"
#include "support/logged_games.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

GameFile parseWith(const QByteArray &text, const QString &columns = {})
{
    ReadingOptions options;
    if (!columns.isEmpty())
        options.columns = ColumnChoices::parse(columns);
    return GameFile::parse(text, options);
}

QString doubtsIn(const GameFile &file)
{
    QStringList texts;
    for (const Doubt &doubt : file.doubts)
        texts << doubt.text + u' ' + doubt.advice;
    return texts.join(u'\n');
}

ReadingError refusalOf(const std::function<void()> &read)
{
    try {
        read();
    } catch (const ReadingError &error) {
        return error;
    } catch (const Error &error) {
        return {error};
    }
    return {};
}

} // namespace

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

    void aDoubtNamesTheOptionThatSettlesIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("letters");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *name, const char *text, const char *letters,
                            const char *says) {
            QTest::newRow(name) << QByteArray(text) << QString::fromUtf8(letters)
                                << QString::fromUtf8(says);
        };
        row("no header", "rock,paper", "RP", "who is who");
        row("names as labels", "Ana: rock, Bia: paper", "RP",
            "Names are taken from the headings: Ana, Bia");
        row("a third column of moves", "guess,player,opponent\nrock,paper,scissors", "PS",
            "moves in column 1 (guess)");
        row("two games side by side", "player,opponent,player,opponent\nrock,paper,paper,rock",
            "RP", "column 3 (player), column 4");
        row("each round called a game", "game,player,opponent\n1,rock,paper\n2,rock,rock", "RP RR",
            "taken as a round");
        row("games that count again",
            "partida,jogador,pc\n1,pedra,papel\n2,pedra,pedra\n3,papel,papel\n1,papel,pedra",
            "RP RR PP|PR", "taken as a round");
        row("interleaved games", "game,player,opponent\na,rock,paper\nb,rock,rock\na,paper,paper",
            "RP PP|RR", "Line 4 goes back");
        row("two headings of one side", "AI,Bot\nrock,paper", "RP", "who is who");
        row("JSON keys out of order", R"([{"Bia": "rock", "Ana": "paper"}])", "RP",
            "headings: Bia, Ana");
        row("a column of teams",
            "equipe,player,cpu\nA,rock,rock\nA,rock,paper\nB,paper,paper\nB,rock,rock",
            "RR RP PP RR", "Line 4: column 1 (equipe) changes");
        row("an unknown counter",
            "vez,you,cpu\n1,rock,rock\n2,rock,rock\n3,rock,rock\n1,rock,paper\n2,rock,paper\n3,"
            "rock,paper",
            "RR RR RR RP RP RP", "starts counting again");
        row("a name before the labels",
            "[Ana] You: rock | CPU: rock\n[Ana] You: rock | CPU: paper\n[Bia] You: paper | CPU: "
            "paper\n[Bia] You: rock | CPU: rock",
            "RR RP PP RR", "Line 3: column 1 changes");
        row("an opponent who comes back",
            "opponent_name,you,cpu\nAna,rock,paper\nBia,rock,rock\nAna,paper,paper", "RP PP|RR",
            "opponent_name=none");
        row("two people's rows",
            "rodada,nome,jogada\n1,Ana,pedra\n1,Bia,papel\n2,Bia,pedra\n2,Ana,papel", "RP PR",
            "such as Ana");
    }

    void aDoubtNamesTheOptionThatSettlesIt()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, letters);
        QFETCH(const QString, says);
        const GameFile file = parseWith(text);
        QCOMPARE(lettersOf(file), letters);
        QVERIFY2(doubtsIn(file).contains(says), qPrintable(doubtsIn(file)));

        const QRegularExpression confirmation(uR"([Cc]onfirm[^-]*--columns ([\w=,]+\w))"_s);
        const GameFile settled = parseWith(text, confirmation.match(doubtsIn(file)).captured(1));
        QCOMPARE(doubtsIn(settled), QString());
        QCOMPARE(lettersOf(settled), letters);
    }

    void aSeparatorInANameDoesNotExchangeThePlayers()
    {
        for (const char *text : {"name,player,computer\nSilva, Ana,rock,scissors",
                                 "name round player computer\nAna Maria 1 rock scissors"}) {
            const GameFile file = parseWith(text);
            QCOMPARE(lettersOf(file) + namesOf(file), u"RS"_s);
            QVERIFY(file.warnings.join(u' ').contains(u"does not line up"));
        }
        QVERIFY(parseWith("player,computer,name\nrock,paper,Silva, Ana")
                    .warnings.join(u' ')
                    .contains(u"Line 2 has more cells"));
        QVERIFY(refusalOf([] {
                    parseWith("name,you,cpu\nAna,rock,rock\nAna,rock,rock\nAna,rock,rock\nSilva, "
                              "Bia,rock,paper");
                }).message.contains(u"Line 5 has more cells"));
    }

    void skippingAWordHidesNoChangeOfPlayers()
    {
        const ReadingOptions skipping{.skipsUnknownWords = true};
        QVERIFY(refusalOf([&] {
                    GameFile::parse("you,cpu\nrock,paper\ncpu,you\nrock,paper", skipping);
                }).message.contains(u"players exchanged"));
        QCOMPARE(namesOf(GameFile::parse("Ana,Bia\nrock,paper\nCaio,Duda\nrock,paper", skipping)),
                 u"Ana/Bia|/"_s);
        QVERIFY(refusalOf([] {
                    parseWith("You: rock\nBot: rock\nYou: rokc\nYou: rock\nBot: rock");
                }).message.startsWith(u"Line 3: 'rokc'"));
    }

    void headingsThatAreNoNamesGiveNone()
    {
        for (const char *header :
             {"left,right", "x,y", "move_a1,move_b1", "Jogada Ana,Jogada Bia", "col1,Verde"})
            QCOMPARE(namesOf(parseWith(QByteArray(header) + "\nrock,paper")), QString());
        QCOMPARE(namesOf(parseWith("Aula 3,Turma B\n1,x,rock,paper")), QString());
        QCOMPARE(namesOf(parseWith("Ana,Bia\nrock,paper", u"player_name=none"_s)), QString());
    }

    void theUserCanSay_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("columns");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, const char *columns, const char *expected) {
            QTest::newRow(columns)
                << QByteArray(text) << QString::fromUtf8(columns) << QString::fromUtf8(expected);
        };
        const char *three =
            "Aula\nmesa;vez;x;y;Lançou, "
            "sim\nA;2;rock;paper;paper\nA;1;rock;rock;scissors\nB;1;paper;rock;rock";
        row(three, "player=Y,opponent=lancou, sim", "PP RS RR ");
        row(three, "player=5,opponent=3,game=mesa,round=2", "SR PR|RP ");
        row("game,you,cpu\n1,rock,paper\n2,rock,rock", "game=game", "RP|RR ");
        row("game,you,cpu\na,rock,paper\na,rock,rock\nb,rock,rock", "game=none", "RP RR RR ");
        row("player,opponent,player_name,opponent_name\nrock,paper,Ana,Bia", "player=opponent",
            "PR Bia/Ana");
        row("a1,b1,c1\nAna,rock,1\nBia,paper,1", "player=2,opponent=none,player_name=1",
            "RP Ana/Bia");
        row(three, "player=z",
            "No column is headed 'z'. The headings are: mesa, vez, x, y, Lançou, sim.");
        row(three, "player=9", "There is no column 9: the file has 5.");
        row(three, "player=x,opponent=3", "Two things cannot both be in column 3 (x).");
        row(three, "player=0", "Columns are numbered from 1.");
        row(three, "game=1,game=2", "'game' is given twice.");
    }

    void theUserCanSay()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, columns);
        QString result;
        const QString refusal = refusalOf([&] {
                                    const GameFile file = parseWith(text, columns);
                                    result = lettersOf(file) + u' ' + namesOf(file);
                                }).message;
        QTEST(result + refusal, "expected");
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

    void rowsThatDoNotPairUpAreReported()
    {
        const GameFile odd = parseWith(
            "round,name,move\n1,you,rock\n1,cpu,paper\n2,you,rock\n3,you,none\n3,cpu,rock");
        QCOMPARE(lettersOf(odd), u"RP"_s);
        QCOMPARE(odd.warnings, QStringList{u"Skipped 3 rows with a move missing, from line 4."_s});
        QVERIFY(doubtsIn(parseWith("round,name,move\n1,a1,rock\n1,b1,paper\n1,c1,rock\n1,d1,rock"))
                    .contains(u"more than two players"));
    }

    void aRowThatWasCutShortIsReported()
    {
        QCOMPARE(parseWith("game,time,you,cpu\na,9,rock,paper\na,10").warnings,
                 QStringList{u"Skipped 1 row with a move missing, from line 3."_s});
    }

    void oneMessageListsEveryUnknownWord()
    {
        const QByteArray text = readFile(dataPath(u"imports/other-games.csv"_s));
        const ReadingError refusal = refusalOf([&] { parseWith(text); });
        QCOMPARE(refusal.unknownWords.join(u' '), u"cat elephant heads mouse tails"_s);
        QVERIFY(
            refusal.advice.contains(u"cat=none,elephant=none,heads=none,mouse=none,tails=none"));
        QVERIFY(!refusal.message.contains(u"--"));

        const GameFile skipped = GameFile::parse(text, {.skipsUnknownWords = true});
        QCOMPARE(lettersOf(skipped), u"RP SS|PR"_s);
        QCOMPARE(skipped.warnings,
                 QStringList{u"Skipped 3 rows with a move missing, from line 4."_s});

        ReadingOptions options;
        options.words.defineAll(u"x=none"_s);
        QCOMPARE(lettersOf(GameFile::parse("you,cpu\nR,P\nx,S", options)), u"RP"_s);
        QVERIFY(refusalOf([] {
                    parseWith("Hello\n\nYou: rock\nBot: rock\nYou: rok\nBot: rock");
                }).message.startsWith(u"Line 5: 'rok'"));
    }

    void onlyANameThatCannotBeDecodedNeedsTheEncoding()
    {
        const Sandbox folder;
        const auto read = [&](const QByteArray &bytes, const QByteArray &encoding = "UTF-8") {
            const GameFile file =
                GameFile::read(folder.write(u"a.csv"_s, bytes), {.encoding = encoding});
            return lettersOf(file) + u' ' + namesOf(file) + doubtsIn(file);
        };
        QCOMPARE(read(u"Adversário;Você;nota\npapel;pedra;ótimo"_s.toLatin1()), u"RP "_s);
        QCOMPARE(read(u"Nº da rodada;Jogador;PC\n2;pedra;papel\n1;papel;papel"_s.toLatin1()),
                 u"PP RP "_s);
        QCOMPARE(read("you,cpu\n\x93rock\x94,paper\xa0\n\x96,rock"), u"RP "_s);
        for (const QString &text :
             {u"sessão,you,cpu\nmanhã,rock,paper"_s, u"Duração,you,cpu\n1,rock,paper"_s})
            QVERIFY(read(text.toLatin1()).contains(u"--encoding"));
        QVERIFY(refusalOf([&] {
                    read(u"you,cpu\nrock,paper\nnão,rock"_s.toLatin1());
                }).advice.contains(u"--encoding"));
        for (const QString &text :
             {u"name,you,cpu\nJoão,rock,paper"_s, u"João,cpu\nrock,paper"_s}) {
            QVERIFY(refusalOf([&] { read(text.toLatin1()); }).advice.contains(u"--encoding"));
            QVERIFY(read(text.toLatin1(), "ISO-8859-1").startsWith(u"RP João/"));
            QVERIFY(read("\xEF\xBB\xBF" + text.toUtf8(), "ISO-8859-1").startsWith(u"RP João/"));
        }
        const QByteArray wide =
            QStringEncoder(QStringConverter::Utf16LE).encode(u"you,cpu\nrock,paper");
        QVERIFY(refusalOf([&] { read(wide); }).advice.contains(u"--encoding"));
        QCOMPARE(read(wide, "UTF-16LE"), u"RP "_s);
    }

    void rowsThatAreNewestFirstAreReadOldestFirst()
    {
        const auto fileOf = [](const QByteArray &first, const QByteArray &second) -> QByteArray {
            return "when,you,cpu\n" + first + ",rock,paper\n" + second + ",paper,paper";
        };
        for (const auto &[earlier, later] :
             std::initializer_list<std::pair<QByteArray, QByteArray>>{
                 {"2026-05-01 09:59", "2026-05-01 10:00"},
                 {"31/12/2025 23:59", "01/01/2026 00:00"},
                 {"9:59:59", "10:00:00"},
                 {"1777000000", "1777000009"}}) {
            QCOMPARE(lettersOf(parseWith(fileOf(earlier, later))), u"RP PP"_s);
            QCOMPARE(lettersOf(parseWith(fileOf(later, earlier))), u"PP RP"_s);
            QCOMPARE(lettersOf(parseWith(fileOf(later, earlier), u"round=none"_s)), u"RP PP"_s);
        }
        // Neither a duration nor a date that could be read either way decides anything.
        QCOMPARE(lettersOf(parseWith(fileOf("0.93", "0.41"))), u"RP PP"_s);
        QCOMPARE(lettersOf(parseWith(fileOf("02/01/2026", "01/02/2026"))), u"RP PP"_s);
    }

    void anOddIdIsAskedAbout()
    {
        for (const char *rows : {"n/a,1,rock,rock\n1,2,rock,paper\n1,3,paper,paper",
                                 "#DIV/0!,1,rock,rock\n1,2,rock,paper\n1,3,paper,paper",
                                 "1,1,rock,rock\nl,2,rock,paper\n1,3,paper,paper",
                                 "1,1,rock,rock\nNaN,2,rock,paper\nNaN,3,paper,paper"}) {
            const QByteArray text = "game,round,you,cpu\n"_ba + rows;
            QVERIFY2(refusalOf([&] { parseWith(text); }).advice.contains(u"game=none"), rows);
            QCOMPARE(lettersOf(parseWith(text, u"game=none"_s)), u"RR RP PP"_s);
            QCOMPARE(parseWith(text, u"game=game"_s).games.size(), 2);
        }
    }

    void aColumnThatFillsLateIsDoubtedToo()
    {
        const QByteArray text =
            "you,cpu,x\n" + "rock,rock,\n"_ba.repeated(450) + "rock,rock,B\nrock,rock,C";
        QVERIFY(doubtsIn(parseWith(text)).contains(u"Line 453: column 3 (x) changes"));
    }

    void linesBetweenTheRoundsAreCounted()
    {
        for (const char *text :
             {"Hello\nyou: rock, cpu: rock\ngame over\nyou: rock, cpu: paper\nBye",
              "name,you,cpu\nAna,rock,rock\ngame over\nAna,rock,paper\nBye"})
            QVERIFY2(parseWith(text).warnings.join(u' ').startsWith(
                         u"Passed over 1 line between the rounds, from line 3."),
                     text);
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
