#include "analysis/simulated_log.h"
#include "bots/registry.h"
#include "support/test_registry.h"
#include "text/language.h"
#include "text/player_name.h"
#include "text/tells_text.h"
#include "text/words.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

std::optional<Move> halfTheTime(Move move, Rng &rng)
{
    return rng.below(2) == 0 ? std::optional(move) : std::nullopt;
}

} // namespace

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

    void aPlantedHabitIsFoundAndNamedAlone_data()
    {
        QTest::addColumn<HabitRule>("habit");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *says, const HabitRule &habit) {
            QTest::newRow(says) << habit << QString::fromUtf8(says);
        };
        row("Overall, you played Rock",
            [](Move, Move, Rng &rng) { return halfTheTime(Move::Rock, rng); });
        row("After a win, you kept the same move", [](Move last, Move faced, Rng &rng) {
            return beats(Variant::Classic, last, faced) ? halfTheTime(last, rng) : std::nullopt;
        });
        row("Overall, you copied the opponent's last move",
            [](Move, Move faced, Rng &rng) { return halfTheTime(faced, rng); });
        row("After facing Paper, you played Rock", [](Move, Move faced, Rng &rng) {
            return faced == Move::Paper ? halfTheTime(Move::Rock, rng) : std::nullopt;
        });
        row("Overall, you kept the same move: not once", [](Move last, Move, Rng &rng) {
            return allMoves[(static_cast<std::size_t>(last) + 1 + rng.below(2)) % 3];
        });
    }

    void aPlantedHabitIsFoundAndNamedAlone()
    {
        QFETCH(const HabitRule, habit);
        QFETCH(const QString, says);
        Translator translator;
        translator.install(Language::English);
        int found = 0;
        for (Seed seed = 0; seed < 20; ++seed) {
            const MoveLog log = simulatedLog(Variant::Classic, 1, 300, seed, habit);
            const std::vector<Tell> tells = findTells(log);
            found += tells.size() == 1
                             && TellsText(log, u"you"_s).sentence(tells.front()).startsWith(says)
                         ? 1
                         : 0;
        }
        QCOMPARE_GE(found, 18);
    }

    void tellsQuoteTrueCountsAndKeepGamesApart()
    {
        Translator translator;
        translator.install(Language::English);
        MoveLog log;
        for (int game = 0; game < 12; ++game) {
            log.startGame();
            log.add(Move::Paper, Move::Rock);
            log.add(allMoves[game % 3], Move::Rock);
        }
        const TellsText text(log, u"Ana"_s);
        QCOMPARE(
            text.sentence(findTells(log).front()),
            u"In the first round, Ana played Paper: 12 times in 12, where chance would give about 4."_s);
        QCOMPARE(text.transitions().rows[0].counts, (std::vector{0, 0, 0}));
        QCOMPARE(text.transitions().rows[1].counts, (std::vector{4, 4, 4}));
        QCOMPARE(text.leadVerdict(), u"Wins minus losses: 12. That is hardly just luck."_s);
        QVERIFY(text.chanceLeadRange().contains(u"within ±7 "));
        QCOMPARE(TellsText::clause(findTells(log).front(), log.variant()),
                 u"in the first round, you played Paper, 12 times in 12."_s);
        QCOMPARE(text.verdict({Tell()}), u"Found a tell!"_s);
        QCOMPARE(TellsText(log, TellsText::you()).verdict({Tell()}), u"Found your tell!"_s);
    }

    void tellsSayWhenThereAreTooFewRounds()
    {
        Translator translator;
        translator.install(Language::English);
        const MoveLog log =
            simulatedLog(Variant::Classic, 1, 19, 1, [](Move, Move, Rng &) { return Move::Rock; });
        QVERIFY(TellsText(log, {}).verdict({}).startsWith(u"Too few rounds"));
        QVERIFY(
            TellsText(log, {}).leadVerdict().endsWith(u"It is too soon to tell skill from luck."));
    }
};

REGISTER_TEST(TextTest)
#include "text_test.moc"
