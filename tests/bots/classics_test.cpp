#include "bots/registry.h"
#include "support/moves.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class ClassicsTest : public QObject
{
    Q_OBJECT

private slots:
    void answer_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("opponent");
        QTest::addColumn<QString>("answers");
        QTest::newRow("copycat") << u"copycat"_s << u"RR"_s << u"PS"_s << u"S"_s;
        QTest::newRow("beat-last") << u"beat-last"_s << u"RRR"_s << u"PPS"_s << u"R"_s;
        QTest::newRow("frequency") << u"frequency"_s << u"RRR"_s << u"PPS"_s << u"S"_s;
        QTest::newRow("two favourites") << u"frequency"_s << u"RR"_s << u"PS"_s << u"SR"_s;
        QTest::newRow("win") << u"win-stay-lose-shift"_s << u"R"_s << u"S"_s << u"R"_s;
        QTest::newRow("loss") << u"win-stay-lose-shift"_s << u"R"_s << u"P"_s << u"PS"_s;
        QTest::newRow("longest match")
            << u"history-match"_s << u"RRRRRRRR"_s << u"RPSSPPRP"_s << u"R"_s;
    }

    void answer()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, own);
        QFETCH(const QString, opponent);
        QFETCH(const QString, answers);
        const auto bot = findBot(id.toStdString())->create({});
        observe(*bot, own, opponent);
        Rng rng(1);
        std::set<Move> seen;
        for (int draw = 0; draw < 100; ++draw)
            seen.insert(bot->choose(rng));
        const std::vector<Move> expected = moves(answers);
        QCOMPARE(seen, std::set(expected.begin(), expected.end()));
    }

    void historyMatchAgreesWithAPlainSearch()
    {
        Rng rng(1);
        const auto bot = findBot("history-match")->create({});
        QString history;
        for (int round = 0; round < 1000; ++round) {
            history += u"RRRPS"_s[static_cast<int>(rng.below(5))];
            observe(*bot, u"R", history.right(1));
            int longest = 0;
            while (longest < round && history.chopped(1).contains(history.right(longest + 1)))
                ++longest;
            const Explanation explanation = bot->explain().value_or(Explanation{});
            const auto found = std::get<Precedent>(explanation.evidence);
            QCOMPARE(found.length, longest);
            if (longest == 0)
                continue;
            QVERIFY(history.first(found.endRound).endsWith(history.right(longest)));
            QCOMPARE(explanation.forecast[moves(history).at(found.endRound)], 1.0);
        }
    }
};

REGISTER_TEST(ClassicsTest)
#include "classics_test.moc"
