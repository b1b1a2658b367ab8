#include "history/game_import.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QRandomGenerator>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Files of short games with no ids, which overlap or are alike only by chance.
class RepeatedGamesTest : public QObject
{
    Q_OBJECT

    using Games = QList<QByteArrayList>; ///< Each is its rounds, as in "rock,paper".

    static Games randomGames(int count, int rounds, quint32 seed)
    {
        const QByteArrayList moves{"rock", "paper", "scissors"};
        QRandomGenerator random(seed);
        Games games(count);
        for (QByteArrayList &game : games) {
            while (game.size() < rounds)
                game << moves[random.bounded(3)] + ',' + moves[random.bounded(3)];
        }
        return games;
    }

    static std::vector<StoredMatch> matchesOf(const Games &games)
    {
        QByteArray content = "game,round,player,opponent\n";
        for (int game = 0; game < games.size(); ++game) {
            for (int round = 0; round < games[game].size(); ++round)
                content +=
                    u"%1,%2,"_s.arg(game).arg(round + 1).toUtf8() + games[game][round] + '\n';
        }
        GameFile file = GameFile::parse(content, {.columns = ColumnChoices::parse(u"game=1"_s)});
        return GameImport::matchesIn(file);
    }

    static int addedBy(const Games &later, const Games &earlier)
    {
        const Sandbox folder;
        HistoryStore store(folder.path(u"history.sqlite"_s));
        if (store.merge(matchesOf(earlier)).added != earlier.size())
            throw std::runtime_error("the first file lost a game");
        const int added = store.merge(matchesOf(later)).added;
        if (store.merge(matchesOf(later)).added != 0)
            throw std::runtime_error("importing it again added a game");
        return added;
    }

private slots:
    void aFileWithAnyGameLeftOutAddsNothing()
    {
        const Games all = randomGames(10, 5, 1);
        for (int left = 0; left < all.size(); ++left) {
            Games fewer = all;
            fewer.removeAt(left);
            QCOMPARE(addedBy(fewer, all), 0);
            QCOMPARE(addedBy(all, fewer), 1);
        }
    }

    void theSameGamesInAnotherOrderAddNothing()
    {
        const Games games = randomGames(10, 5, 2);
        QCOMPARE(addedBy({games.rbegin(), games.rend()}, games), 0);
    }

    void aLogThatDropsItsOldestGamesAddsOnlyItsNewest()
    {
        for (const int rounds : {1, 2, 3, 5, 19}) {
            const Games games = randomGames(100, rounds, rounds);
            QCOMPARE(addedBy(games.mid(40), games.first(70)), 30);
        }
    }

    void gamesThatAreAlikeByChanceAreAllKept()
    {
        for (const int rounds : {1, 2, 3})
            QCOMPARE(addedBy(randomGames(200, rounds, 7), randomGames(200, rounds, 9)), 200);

        const Games earlier = randomGames(10, 5, 3);
        QCOMPARE(addedBy(randomGames(9, 5, 4) << earlier[3], earlier), 10);
    }

    void aGameThatAFileHasTwiceIsKeptTwice()
    {
        const Games games = randomGames(10, 5, 5);
        QCOMPARE(addedBy(games.mid(1) << games[4], games), 1);
    }

    void filesOfOneCommandKnowEachOther()
    {
        const Sandbox folder;
        const Games games = randomGames(10, 5, 6);
        HistoryStore store(folder.path(u"history.sqlite"_s));
        QCOMPARE(store.mergeAll({matchesOf(games), matchesOf(games.mid(1))}).added, 10);
    }
};

REGISTER_TEST(RepeatedGamesTest)
#include "repeated_games_test.moc"
