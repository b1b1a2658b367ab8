#include "core/rng.h"
#include "game_files/game_file.h"
#include "game_files/text_file.h"
#include "support/logged_games.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QStringEncoder>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

GameFile readBytes(const QByteArray &bytes, const ReadingOptions &options = {})
{
    const Sandbox folder;
    return GameFile::read(folder.write(u"games.csv"_s, bytes), options);
}

/// The letters, or else the problem.
QString resultOf(const QByteArray &bytes, const QString &codes = {})
{
    ReadingOptions options;
    try {
        if (!codes.isEmpty())
            options.words.defineAll(codes);
        return lettersOf(readBytes(bytes, options));
    } catch (const ReadingError &problem) {
        return problem.message + u' ' + problem.advice;
    } catch (const Error &problem) {
        return problem.message;
    }
}

/// Saves random games in a random one of the ways that people do.
class Clerk
{
public:
    explicit Clerk(Seed seed)
        : m_rng(seed)
    {
    }

    GameFile truth;

    QByteArray save()
    {
        const QString separator = pick({u","_s, u";"_s, u"\t"_s, u"|"_s, u", "_s});
        const QString quote = pick({QString(), u"\""_s});
        const QStringList words =
            pick({u"rock paper scissors"_s, u"PEDRA PAPEL TESOURA"_s, u"Piedra Papel Tijeras"_s})
                .split(u' ');
        const QString header =
            pick({u"game,round,player,opponent,note"_s, u"Partida,Rodada,Jogador,Adversário,Nota"_s,
                  u"MatchID,RoundNumber,UserMove,CPUMove,Time"_s,
                  u"juego,ronda,Jugador 1,Jugador 2,x"_s});
        std::array order{0, 1, 2, 3, 4};
        for (std::size_t index = 1; index < order.size(); ++index)
            std::swap(order[index], order[m_rng.below(index + 1)]);

        QStringList lines{
            pick({QString(), u"Aula de probabilidade"_s, u"Rock, Paper, Scissors"_s, u"sep=;"_s})};
        const auto addRow = [&](const QStringList &cells) {
            QStringList row;
            for (const int column : order)
                row << quote + cells[column] + quote;
            lines << row.join(separator);
            if (m_rng.below(8) == 0)
                lines << pick({QString(), separator.repeated(4)});
        };
        addRow(header.split(u','));
        truth.games.resize(1 + m_rng.below(3));
        for (int number = 1; LoggedGame & game : truth.games) {
            game.rounds.resize(1 + m_rng.below(9));
            for (int round = 1; PerSeat<Move> & moves : game.rounds) {
                moves = {m_rng.pick(movesOf(Variant::Classic)),
                         m_rng.pick(movesOf(Variant::Classic))};
                addRow({QString::number(number), QString::number(round++),
                        words[static_cast<int>(moves[Seat::One])],
                        words[static_cast<int>(moves[Seat::Two])],
                        quote.isEmpty() ? u"é"_s : u"a,b;\n\"\"c"_s});
            }
            ++number;
        }
        const auto encoding =
            m_rng.pick(std::array{QStringConverter::Utf8, QStringConverter::Latin1,
                                  QStringConverter::Utf16LE, QStringConverter::Utf16BE});
        const bool isWide =
            encoding != QStringConverter::Utf8 && encoding != QStringConverter::Latin1;
        QStringEncoder encoder(encoding, isWide || m_rng.below(2) == 0
                                             ? QStringConverter::Flag::WriteBom
                                             : QStringConverter::Flag::Default);
        return encoder.encode(lines.join(pick({u"\n"_s, u"\r\n"_s, u"\r"_s})));
    }

private:
    QString pick(const QStringList &options)
    {
        return options[static_cast<qsizetype>(m_rng.below(options.size()))];
    }

    Rng m_rng;
};

} // namespace

class GameFileTest : public QObject
{
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { m_translator.install(Language::English); }

    void readsTheSampleLogs()
    {
        const auto read = [](const char *name) {
            return GameFile::read(dataPath(u"imports/"_s + QLatin1StringView(name)));
        };
        for (const char *name : {"clean.csv", "excel-pt-br.csv", "letters.csv",
                                 "names-as-headers.csv", "time-out.csv", "jankenpon-manager.log"}) {
            QCOMPARE(lettersOf(read(name)), u"RP SS PR RS SR PP"_s);
            QCOMPARE(read(name).warnings.join(u' ').contains(u"Skipped 1 row"),
                     qstrcmp(name, "time-out.csv") == 0);
        }
        for (const char *name : {"names-as-headers.csv", "jankenpon-manager.log"})
            QCOMPARE(read(name).games.front().names, (PerSeat<QString>{u"Azul"_s, u"Verde"_s}));
    }

    void reads_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("codes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const char *text, const char *expected,
                            const char *codes = "") {
            QTest::newRow(name) << QByteArray(text) << QString::fromUtf8(codes)
                                << QString::fromUtf8(expected);
        };
        row("no header", "rock,paper\nspock,lagarto", "RP KL");
        row("spaces", "1   rock  paper\n2\tpaper rock", "RP PR");
        row("emoji", "✊🏽,✌️\n🖖,📄", "RS KP");
        row("opponent first", "computer,Ana\nrock,paper", "PR");
        row("the game's name as a title", "Pedra, Papel e Tesoura\nAna,Bia\npedra,papel", "RP");
        row("names beside moves", "player,opponent,player move,opponent move\nAna,Bia,rock,paper",
            "RP");
        row("a third column of moves", "guess,opponent,player\nrock,paper,scissors", "SP");
        row("rows saved as one cell", "\"round,player,opponent\"\n\"1,rock,paper\"", "RP");
        row("a stray quote", "\"Class 3\nplayer,opponent\nrock,paper", "RP");
        row("comments, and games that start with #",
            "game,player,opponent\n#note,a,b\n# 1,rock,rock\n#1,rock,paper", "RP");
        row("a coloured console", "\x1b[32mrock\x1b[0m,paper.", "RP");
        row("Markdown", "| player | opponent |\n| --- | :-: |\n| rock | paper |", "RP");
        row("a column of students",
            "Nome;Jogador;Computador\nAna;pedra;papel\nAna;papel;papel\nBia;pedra;pedra",
            "RP PP|RR");
        row("blocks under titles", "Ana\nrock,paper\nrock,paper\n\nBia\nrock,rock", "RP RP|RR");
        row("two games, latest first",
            "round,a,b\n2,rock,paper\n1,rock,rock\n2,paper,paper\n1,paper,rock", "PR PP|RR RP");
        row("other names in every row",
            "player_name,player,opponent\nAna,rock,paper\nBia,rock,rock", "RP|RR");
        row("totals", "round,player,opponent\n1,rock,paper\nTotal,0,1", "RP");
        row("rounds that restart", "round,a,b\n1,rock,paper\n2,rock,rock\n1,paper,paper",
            "RP RR|PP");
        row("files joined",
            "game,round,player,opponent\n1,1,rock,paper\ngame,round,player,opponent\n1,1,rock,rock",
            "RP|RR");
        row("latest first", "round,player,opponent\n3,rock,paper\n2,rock,rock\n1,paper,paper",
            "PP RR RP");
        row("games interleaved", "game,player,opponent\na,rock,paper\nb,rock,rock\na,paper,paper",
            "RP PP|RR");
        row("merged cells", "game,player,opponent\na,rock,paper\n,rock,rock\nb,paper,paper",
            "RP RR|PP");
        row("each round called a game", "game,player,opponent\n1,rock,paper\n2,rock,rock", "RP RR");
        row("thousands", "round;player;opponent\n999;rock;paper\n1.000;rock;rock", "RP RR");
        row("several pairings in a log",
            "Azul,Verde\n0,0,1,ROCK,PAPER,1\n0,1,1,ROCK,ROCK,1\nAzul,Roxo\n1,0,0,PAPER,PAPER,0\n[1]"
            " Azul",
            "RP RR|PP");
        row("codes", "player,opponent\ns,x\np,s\n0,s", "RS PR", "s=rock,x=scissors,p=paper,0=none");
        row("codes beside numbers", "game,round,a,b\n1,1,3.0,1.0\n1,2,2.0,2.0", "SR PP",
            "1=rock,2=paper,3=scissors");
        row("codes with no header", "1,3,1\n2,2,2\n3,1,2\n4,1,3", "SR PP RP RS",
            "1=rock,2=paper,3=scissors");
    }

    void reads()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, codes);
        QTEST(resultOf(text, codes), "expected");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *name, const QByteArray &text, const char *says) {
            QTest::newRow(name) << text << QString::fromUtf8(says);
        };
        row("nothing", "\n,,\n", "empty");
        row("a header alone", "player,opponent", "no round");
        row("one column", "rock\npaper", "No two columns");
        row("a typo in the first row", "rock,papr\nrock,paper", "Line 1: 'papr'");
        row("two typos in a row", "rock,paper\nrok,papr\nrock,paper", "Line 2: 'rok'");
        row("two typos are no code", "round,a,b\n1,rock,rock\n2,scisors,rok",
            "--moves rok=MOVE,scisors=MOVE");
        row("four codes", "player,opponent\n0,1\n2,3", "--moves 0=MOVE,1=MOVE");
        row("Portuguese initials", "jogador,oponente\nP,T\nP,P", "--moves p=MOVE,t=MOVE");
        row("letters with no R", "player,opponent\ns,x\np,s", "Line 2: 's'");
        row("numbers with no header", "1,2\n3,3\n2,1\n1,3\n2,2",
            "--moves 1=rock,2=paper,3=scissors");
        row("three columns", "x,y,z\nrock,rock,paper", "more than two columns");
        row("a round twice", "round,a,b\n1,rock,rock\n2,rock,rock\n3,rock,rock\n3,rock,paper",
            "Line 5: round 3 is also on line 4");
        row("a lizard in classic", "player,opponent,variant\nrock,lizard,classic",
            "Line 2: the classic game");
        row("a workbook", "PK\x03\x04", "workbook");
        row("binary", QByteArray(100, '\0'), "not a text file");
        row("too many lines", QByteArray(TextFile::maxLines + 1, '\n'), "10,000,000 lines");
    }

    void refuses()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, says);
        QVERIFY2(resultOf(text).contains(says), qPrintable(resultOf(text)));
    }

    void howeverAFileIsSavedItHoldsTheSameGames()
    {
        for (Seed seed = 0; seed < 300; ++seed) {
            Clerk clerk(seed);
            const QByteArray bytes = clerk.save();
            QVERIFY2(resultOf(bytes) == lettersOf(clerk.truth),
                     qPrintable(resultOf(bytes) + u'\n' + QString::fromUtf8(bytes)));
        }
    }

    void aDamagedFileGivesLegalGamesOrAMessage()
    {
        for (Seed seed = 0; seed < 600; ++seed) {
            QByteArray bytes = Clerk(seed).save();
            Rng rng(seed);
            for (int damage = 0; damage < 3; ++damage) {
                const auto at = static_cast<qsizetype>(rng.below(bytes.size()));
                bytes.replace(at, static_cast<qsizetype>(rng.below(3)),
                              QByteArray(1, rng.pick("\"\r\n,;\t 9#\xff")));
            }
            try {
                for (const LoggedGame &game : readBytes(bytes).games)
                    QVERIFY(!game.rounds.empty() && !game.id.isEmpty());
            } catch (const Error &problem) {
                QVERIFY(!problem.message.isEmpty());
            }
        }
    }
};

REGISTER_TEST(GameFileTest)
#include "game_file_test.moc"
