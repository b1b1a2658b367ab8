#include "game_files/reading.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "text/language.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class OddRowsTest : public QObject
{
    Q_OBJECT

    Translator m_translator;

private slots:
    void initTestCase() { m_translator.install(Language::English); }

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

    void linesBetweenTheRoundsAreCounted()
    {
        for (const char *text :
             {"Hello\nyou: rock, cpu: rock\ngame over\nyou: rock, cpu: paper\nBye",
              "name,you,cpu\nAna,rock,rock\ngame over\nAna,rock,paper\nBye"})
            QVERIFY2(parseWith(text).warnings.join(u' ').startsWith(
                         u"Passed over 1 line between the rounds, from line 3."),
                     text);
    }
};

REGISTER_TEST(OddRowsTest)
#include "odd_rows_test.moc"
