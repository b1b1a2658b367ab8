#include "game_files/reading.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QRegularExpression>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class DoubtsTest : public QObject
{
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { m_translator.install(Language::English); }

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

    void everyRowIsCheckedAgainstTheLayout()
    {
        const QByteArray start = "you,cpu,x\n" + "rock,rock\n"_ba.repeated(450);
        QVERIFY(doubtsIn(parseWith(start + "rock,rock,paper\nrock,rock,paper"))
                    .contains(u"also moves in column 3"));
        QVERIFY(doubtsIn(parseWith("rock,rock\n"_ba.repeated(450) + "rock,rock,A\nrock,rock,B"))
                    .contains(u"Line 452: column 3 changes"));
        QVERIFY(parseWith("You: rock, CPU: rock\nYou: rock, CPU: paper, x: " + "x"_ba.repeated(3000)
                          + "\nYou: rock, CPU: rock")
                    .warnings.join(u' ')
                    .startsWith(u"Passed over 1 line"));
    }

    void columnsThatNoHeadingExplainsAreAskedFor()
    {
        const QByteArray respelt = "x,y,z\nrock,paper,R\npaper,paper,P";
        QVERIFY(refusalOf([&] { parseWith(respelt); }).advice.contains(u"player=x,opponent=y"));
        QCOMPARE(lettersOf(parseWith(respelt, u"player=x,opponent=y"_s)), u"RP PP"_s);

        const QByteArray coded = "Ana,Bia\n1,2\n3,3";
        QVERIFY(refusalOf([&] { parseWith(coded); }).advice.contains(u"--moves"));
        QCOMPARE(
            refusalOf([&] { parseWith(coded, u"player=1,opponent=2"_s); }).unknownWords.join(u' '),
            u"1 2 3"_s);
    }
};

REGISTER_TEST(DoubtsTest)
#include "doubts_test.moc"
