#include "players/bot_factory.h"
#include "players/namesakes.h"
#include "players/players.h"
#include "support/must.h"
#include "support/processes.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class PlayersTest : public QObject
{
    Q_OBJECT

private slots:
    void theTextFormGivesTheSamePlayerBack()
    {
        QList<PlayerRef> players{PlayerRef::person(), PlayerRef::external(u"/a/random"_s),
                                 PlayerRef::external(u"exec:node bot.js"_s)};
        for (const BotInfo &bot : builtInBots())
            players << PlayerRef::builtIn(bot.id);
        QSet<QString> ids;
        for (const PlayerRef &player : std::as_const(players)) {
            QCOMPARE(PlayerRef::fromText(player.toText()), player);
            ids << player.id();
        }
        QCOMPARE(ids.size(), players.size());
    }

    void aPersonIsKnownByNameAndABotWhateverItIsCalled()
    {
        QCOMPARE(PlayerRef::person(u"ZÉ"_s).id(), PlayerRef::person(u"zé"_s).id());
        QCOMPARE_NE(PlayerRef::person(u"random"_s).id(), PlayerRef::builtIn("random").id());
        const PlayerRef bot = PlayerRef::external(u"/a/b.py"_s);
        QCOMPARE(bot.withName(u"Bee"_s).id(), bot.id());
        QCOMPARE(bot.displayName(), u"b.py"_s);
        QCOMPARE(displayNameAmong(bot, {bot, PlayerRef::external(u"/c/b.py"_s)}), u"a/b.py"_s);
    }

    void anUnnamedPersonIsYouOnlyAgainstABot()
    {
        const Players solo{PlayerRef::builtIn("rock"), PlayerRef::person()};
        const Players two{PlayerRef::person(), PlayerRef::person()};
        QCOMPARE(solo.nameOf(Seat::Two), u"You"_s);
        QCOMPARE(two.nameOf(Seat::Two), u"Player 2"_s);
        QCOMPARE((QSet{solo.idOf(Seat::Two), two.idOf(Seat::One), two.idOf(Seat::Two)}).size(), 3);
    }

    void theFactorySeatsEitherKindOfBot()
    {
        const auto builtIn = seatBot(PlayerRef::builtIn("copycat"), {});
        builtIn->observe(Move::Rock, Move::Scissors);
        QCOMPARE(must(builtIn->nextMove()).move, Move::Scissors);

        const auto external =
            seatBot(PlayerRef::external(mockBot("exits.py")), {.isIsolated = canIsolate()});
        QCOMPARE(must(external->nextMove()).move, Move::Paper);
        QCOMPARE(external->status().name, u"Exits"_s);
    }
};

REGISTER_TEST(PlayersTest)
#include "players_test.moc"
