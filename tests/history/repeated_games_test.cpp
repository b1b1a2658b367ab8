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

    /// The rounds of each stored game, in the order of their first import.
    static QList<int> roundsAfter(const QList<Games> &files)
    {
        const Sandbox folder;
        HistoryStore store(folder.path(u"history.sqlite"_s));
        for (const Games &games : files)
            store.merge(matchesOf(games));
        QList<int> rounds;
        store.visitAll([&](const StoredMatch &stored) { rounds << stored.match.roundCount(); });
        return rounds;
    }

private slots:
    void aLongerCopyExtendsAGameAndAShorterOneAddsNothing()
    {
        const QByteArrayList game = randomGames(1, 600, 10).front();
        for (const int rounds : {5, 19, 20, 256, 300}) {
            const Games shorter{game.first(rounds)};
            QCOMPARE(roundsAfter({shorter, {game}, {game}, shorter}), QList{600});
            QCOMPARE(roundsAfter({{game}, shorter}), QList{600});
            QCOMPARE(roundsAfter({shorter, {game.first(rounds + 1)}, {game}}), QList{600});
            QCOMPARE(addedBy({game}, shorter), 1);
        }
    }

    void aGameThatHasBarelyBegunIsKnownOnlyByItsNeighbours()
    {
        const Games all = randomGames(4, 5, 11);
        const Games begun = all.first(2) << all[2].first(1);
        QCOMPARE(roundsAfter({begun, all}), (QList{5, 5, 5, 5}));
        QCOMPARE(roundsAfter({all, begun}), (QList{5, 5, 5, 5}));
        QCOMPARE(roundsAfter({{all[2].first(2)}, {all[2]}}), (QList{2, 5}));
    }

    void aGameThatOnlyBeginsLikeAnotherIsKeptBesideIt()
    {
        const Games games = randomGames(3, 30, 12);
        const QByteArrayList start = games[0].first(25);
        QCOMPARE(roundsAfter({{games[0]}, {start + games[1]}}), (QList{30, 55}));
        QCOMPARE(roundsAfter({{start}, {games[0], start}}), (QList{25, 30}));
        QCOMPARE(roundsAfter({{start, games[0]}}), (QList{25, 30}));
        QCOMPARE(roundsAfter({{start.first(5)}, games}), (QList{5, 30, 30, 30}));
    }

    void anExtendedGameKeepsItsDateAndWhatWasForgotten()
    {
        const Sandbox folder;
        HistoryStore store(folder.path(u"history.sqlite"_s));
        const QByteArrayList game = randomGames(1, 30, 13).front();
        std::vector<StoredMatch> earlier = matchesOf({game.first(20)});
        earlier.front().info.started = earlier.front().info.started.addDays(-1);
        earlier.front().info.forgotten[Seat::One] = 20;
        store.merge(earlier);
        store.merge(matchesOf({game + QByteArrayList{"spock,lizard"}}));

        const StoredMatch stored = store.load(store.summaries().front().info.id);
        QCOMPARE(stored.match.roundCount(), 31);
        QCOMPARE(stored.info.started, earlier.front().info.started);
        QCOMPARE(stored.info.forgotten[Seat::One], 20);
    }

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
        const std::array files{matchesOf(games), matchesOf(games.mid(1))};
        QCOMPARE(store.mergeAll(files).added, 10);
    }
};

REGISTER_TEST(RepeatedGamesTest)
#include "repeated_games_test.moc"
