#include "challenges/challenge_opponent.h"
#include "challenges/goal_progress.h"
#include "challenges/notebook.h"
#include "support/test_registry.h"

#include <QDate>
#include <QSet>
#include <QTest>

using namespace jokenpo;
using namespace Qt::StringLiterals;

namespace {

/// A match in which the person's rounds went as the letters say: W, T or L.
Match matchWithResults(const Challenge &challenge, const QString &results)
{
    Match match(challenge.rules);
    for (const QChar result : results)
        match.play(static_cast<Move>(u"TWL"_s.indexOf(result)), Move::Rock);
    return match;
}

GoalProgress progressAfter(ChallengeId id, const QString &results)
{
    return GoalProgress::of(challengeOf(id), matchWithResults(challengeOf(id), results), {});
}

/// The cue, and the usual column of each row.
QString trickOf(const ChallengeOpponent &opponent)
{
    const BotTable &table = *opponent.tableAfter(0);
    QString trick = QString::fromLatin1(cueId(table.shape.cue)) + u' ';
    for (int row = 0; row < table.shape.rowCount(); ++row)
        trick += QString::number(usualColumn(table, row));
    return trick;
}

} // namespace

class ChallengeRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void nineWinsInAnyTenRoundsPass()
    {
        QVERIFY(!progressAfter(ChallengeId::Loop, u"WWWWWWWW"_s).isDecided);
        QVERIFY(progressAfter(ChallengeId::Loop, u"WWWWWWWWW"_s).isDecided);
        QVERIFY(!progressAfter(ChallengeId::Loop, u"WWWWTLWWWWW"_s).isDecided);
        const GoalProgress passed = progressAfter(ChallengeId::Loop, u"LLWWWWTWWWWW"_s);
        QVERIFY(passed.isDecided);
        QCOMPARE(passed.figure, 12);
    }

    void aMatchEndsOnceTheGoalIsOutOfReach()
    {
        const QString lost(51, u'L');
        QCOMPARE(progressAfter(ChallengeId::Loop, lost).figure, 60);
        QVERIFY(!progressAfter(ChallengeId::Loop, lost).isDecided);
        QVERIFY(progressAfter(ChallengeId::Loop, lost + u'T').isDecided);
    }

    void hintsCostAStarButNeverTheLast()
    {
        const Challenge &loop = challengeOf(ChallengeId::Loop);
        QCOMPARE(loop.starsFor(25), 3);
        QCOMPARE(loop.starsFor(26), 2);
        QCOMPARE(loop.starsFor(25, 1), 2);
        QCOMPARE(loop.starsFor(60, 2), 1);
        QCOMPARE(loop.starsFor(61), 0);
    }

    void theFinalPassesFromEightWins()
    {
        const auto starsAfter = [](int wins, int losses) {
            const QString results = QString(wins, u'W') + QString(losses, u'L');
            return challengeOf(ChallengeId::Final)
                .starsFor(progressAfter(ChallengeId::Final, results).figure);
        };
        QCOMPARE(starsAfter(7, 15), 0);
        QCOMPARE(starsAfter(8, 15), 1);
        QCOMPARE(starsAfter(14, 15), 2);
        QCOMPARE(starsAfter(15, 0), 3);
    }

    void theNotebookCountsTheBotsMovesByCue()
    {
        Match match;
        match.play(Move::Paper, Move::Rock);
        match.play(Move::Paper, Move::Paper);
        match.play(Move::Rock, Move::Paper);
        using Rows = std::vector<Notebook::Counts>;
        const auto by = [&](Cue cue) {
            return Notebook::of({Variant::Classic, cue}, match.rounds());
        };
        QCOMPARE(by(Cue::None).rows, (Rows{{1, 2, 0}}));
        QCOMPARE(by(Cue::OwnMove).rows, (Rows{{0, 1, 0}, {0, 1, 0}, {}}));
        QCOMPARE(by(Cue::TheirMove).rows, (Rows{{}, {0, 2, 0}, {}}));
        QCOMPARE(by(Cue::Result).rows, (Rows{{}, {1, 0, 0}, {0, 1, 0}}));
        QCOMPARE(by(Cue::TheirMove).rowInUse, 0);
        QCOMPARE(by(Cue::TheirMove).commonestIn(1), 1);
        QVERIFY(!by(Cue::TheirMove).commonestIn(0));
    }

    void eachMysteryHasAFamilyOfTricks()
    {
        const auto familySize = [](ChallengeId id) {
            QSet<QString> tricks;
            for (Seed seed = 0; seed < 3000; ++seed)
                tricks << trickOf(ChallengeOpponent::draw(id, seed));
            return tricks.size();
        };
        QCOMPARE(familySize(ChallengeId::Favourite), 3);
        QCOMPARE(familySize(ChallengeId::Loop), 8);
        QCOMPARE(familySize(ChallengeId::Echo), 8);
        QCOMPARE(familySize(ChallengeId::SoreLoser), 16);
        QCOMPARE(familySize(ChallengeId::Daily), 32);
        QCOMPARE_GT(familySize(ChallengeId::FiveHands), 200);
    }

    /// People on different systems and versions must meet the same bot.
    void theDailyBotsNeverChange()
    {
        QStringList week;
        for (int day = 1; day <= 7; ++day) {
            const Seed seed = ChallengeOpponent::seedOfDay(QDate(2027, 1, day).toJulianDay());
            week << trickOf(ChallengeOpponent::draw(ChallengeId::Daily, seed));
        }
        QCOMPARE(week.join(u", "_s),
                 u"own-move 120, own-move 120, their-move 122, their-move 012, own-move 100, "
                 "their-move 112, their-move 122"_s);
    }
};

REGISTER_TEST(ChallengeRulesTest)
#include "challenge_rules_test.moc"
