#include "bots/registry.h"
#include "text/language.h"
#include "text/player_name.h"
#include "text/words.h"

#include <QTest>

using namespace jokenpo;
using namespace Qt::StringLiterals;

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPortugueseGetsTheBrazilianText()
    {
        for (const QString &tag : {u"pt"_s, u"pt_BR"_s, u"pt-PT"_s, u"pt_AO"_s, u"PT-br"_s})
            QCOMPARE(preferredLanguage({u"de-DE"_s, tag, u"en"_s}), Language::Portuguese);
        QCOMPARE(preferredLanguage({u"en-GB"_s, u"pt"_s}), Language::English);
        QCOMPARE(preferredLanguage({u"ja"_s}), Language::English);
    }

    void everyWinHasItsOwnVerbInBothLanguages()
    {
        QSet<QString> phrases;
        Translator translator;
        for (const Language language : {Language::English, Language::Portuguese}) {
            translator.install(language);
            for (const Move winner : allMoves) {
                for (const Move loser : allMoves) {
                    const QString phrase = Words::verbPhrase(winner, loser);
                    QCOMPARE(!phrase.isEmpty(), beats(Variant::Spock, winner, loser));
                    if (phrase.isEmpty())
                        continue;
                    QVERIFY(phrase.startsWith(Words::moveName(winner)));
                    QVERIFY(phrase.endsWith(Words::moveName(loser), Qt::CaseInsensitive));
                    QCOMPARE(Words::clash(loser, winner), phrase);
                    phrases << phrase;
                }
            }
        }
        QCOMPARE(phrases.size(), 20);
    }

    void numbersAndListsFollowTheLanguage()
    {
        Translator translator;
        translator.install(Language::Portuguese);
        QCOMPARE(Words::decimal(-12345.678, 2), u"−12.345,68"_s);
        QCOMPARE(Words::moveList(movesOf(Variant::Classic)), u"Pedra, Papel e Tesoura"_s);
        translator.install(Language::English);
        QCOMPARE(Words::decimal(-12345.678, 2), u"−12,345.68"_s);
        QCOMPARE(Words::percent(0.654), u"65%"_s);
    }

    void everyBotIsDescribedInBothLanguages()
    {
        Translator translator;
        translator.install(Language::Portuguese);
        for (const BotInfo &bot : builtInBots())
            QVERIFY(Words::translated(bot.description)
                    != QString::fromUtf8(bot.description.source));
    }

    void tidiesNames_data()
    {
        const QString family = u"👩‍👩‍👧"_s;
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        QTest::newRow("blank") << u" \t\n"_s << QString();
        QTest::newRow("markup") << u"<b>A & %1</b>"_s << u"<b>A & %1</b>"_s;
        QTest::newRow("lines") << u" A\r\nB "_s << u"A B"_s;
        QTest::newRow("long") << QString(100'000, u'x') << QString(40, u'x');
        QTest::newRow("emoji") << family.repeated(50) << family.repeated(40);
        QTest::newRow("reordering") << QString(u'A' + QString(QChar(0x202e)) + u'B') << u"AB"_s;
    }

    void tidiesNames()
    {
        QFETCH(const QString, typed);
        QTEST(tidyName(typed), "name");
    }

    void tidyingTwiceChangesNothing()
    {
        const QString alphabet = u"a \n\u0301\u200d😀\u0001<"_s;
        Rng rng(1);
        for (int trial = 0; trial < 500; ++trial) {
            QString typed;
            for (std::uint64_t length = rng.below(120); length > 0; --length)
                typed += alphabet[static_cast<qsizetype>(rng.below(alphabet.size()))];
            QCOMPARE(tidyName(tidyName(typed)), tidyName(typed));
            QVERIFY(tidyName(typed).isValidUtf16());
        }
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
