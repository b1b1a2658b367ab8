#include "bots/registry.h"
#include "support/moves.h"
#include "support/must.h"
#include "support/strong_bots.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

RecordedGame pastMatch(QStringView person, QStringView bot)
{
    RecordedGame match;
    const Match finished = played({.length = Length::Free}, person, bot);
    for (const Round &round : finished.rounds())
        match.rounds.push_back(round.moves);
    return match;
}

Explanation explanationOf(std::string_view id, const BotSettings &settings, QStringView own = {},
                          QStringView opponent = {})
{
    const auto bot = findBot(id)->create(settings);
    observe(*bot, own, opponent);
    return must(bot->explain());
}

} // namespace

/// What the bots make of a person's earlier matches.
class BotMemoryTest : public QObject
{
    Q_OBJECT

private slots:
    void theLatestRoundsAreKept()
    {
        const PastMatches all{
            pastMatch(u"RR", u"PP"), pastMatch(u"RPS", u"SSP"), {}, pastMatch(u"SP", u"RR")};
        QCOMPARE(latestRounds(all, 4), (PastMatches{pastMatch(u"PS", u"SP"), all[3]}));
        QCOMPARE(latestRounds(all, 2), PastMatches{all[3]});
        QCOMPARE(latestRounds(all), (PastMatches{all[0], all[1], all[3]}));
        QCOMPARE(latestRounds(all, 0), PastMatches{});
    }

    void theReactionMatrixCountsWithinEachMatch()
    {
        const PastMatches memory{pastMatch(u"RPP", u"RRS"), pastMatch(u"SS", u"PR")};
        Reactions expected;
        expected.counts[Move::Rock][Move::Paper] = 2;
        expected.counts[Move::Paper][Move::Scissors] = 1;
        QCOMPARE(explanationOf(reactionMatrixId, {.memory = memory}).reactions(), expected);

        expected.cue = Move::Scissors;
        QCOMPARE(explanationOf(reactionMatrixId, {.memory = memory}, u"S", u"R").reactions(),
                 expected);
    }

    void rememberedRoundsShortenTheWarmUp()
    {
        BotSettings settings{.warmUp = 5, .memory = {pastMatch(u"RPP", u"RRS")}};
        QCOMPARE(explanationOf(reactionMatrixId, settings).warmUp, 2);
        QCOMPARE(explanationOf(reactionMatrixId, settings, u"R", u"R").tactic, Tactic::Explore);
        QCOMPARE_NE(explanationOf(reactionMatrixId, settings, u"RR", u"RP").tactic,
                    Tactic::Explore);
        settings.warmUp = 2;
        QCOMPARE(explanationOf(reactionMatrixId, settings).warmUp, 0);
    }

    void theMindReaderKnowsAHabitFromEarlierMatches()
    {
        const BotSettings settings{.memory = PastMatches(6, pastMatch(u"SSSSS", u"RPSRP"))};
        const Explanation opening = explanationOf(mindReaderId, settings);
        QCOMPARE(likeliestMoves(Variant::Classic, opening.forecast), moves(u"S"));
        QCOMPARE(opening.tactic, Tactic::Opening);
        QCOMPARE_GT(explanationOf(mindReaderId, settings, u"R", u"S").forecast[Move::Scissors],
                    explanationOf(mindReaderId, {}, u"R", u"S").forecast[Move::Scissors] + 0.25);
    }

    void noSequenceRunsOnFromTheMatchBefore()
    {
        const Explanation opening =
            explanationOf(mindReaderId, {.memory = {pastMatch(u"RPSRPSRPSRPS", u"RRPPSSRRPPSS")}});
        QVERIFY(!opening.reasons().parts.empty());
        for (const Reason &reason : opening.reasons().parts) {
            QCOMPARE_NE(reason.topic, Topic::Sequences);
            QCOMPARE_NE(reason.topic, Topic::Results);
            QCOMPARE_NE(reason.topic, Topic::Replies);
        }
    }

    void theBeliefInARandomPlayerGoesHalfwayBack()
    {
        const QString person = u"RRRRRRRRRRRR"_s;
        const QString bot = u"RPSRPSRPSRPS"_s;
        const double prior = explanationOf(mindReaderId, {}).reasons().randomProbability;
        const double atTheEnd =
            explanationOf(mindReaderId, {}, bot, person).reasons().randomProbability;
        const double next = explanationOf(mindReaderId, {.memory = {pastMatch(person, bot)}})
                                .reasons()
                                .randomProbability;
        QCOMPARE_LT(atTheEnd, prior / 2);
        QCOMPARE_LT(std::abs(next - (prior + atTheEnd) / 2), 1e-6);
    }

    void theGuardStartsAfresh()
    {
        MindReaderBot outwitted({});
        RecordedGame match;
        Rng rng(1);
        while (must(outwitted.explain()).tactic != Tactic::Guard && match.rounds.size() < 5000) {
            const Move own = outwitted.choose(rng);
            const Move likeliest = must(outwitted.explain()).candidates.front();
            match.rounds.push_back({counterTo(Variant::Classic, likeliest), own});
            outwitted.observe(own, match.rounds.back()[Seat::One]);
        }
        QCOMPARE(must(outwitted.explain()).tactic, Tactic::Guard);
        QCOMPARE(explanationOf(mindReaderId, {.memory = {match}}, u"R", u"P").tactic,
                 Tactic::BestPayoff);
    }

    void otherBotsIgnoreMemory()
    {
        const PastMatches memory{pastMatch(u"SSSSS", u"RPSRP")};
        for (const BotInfo *bot : forecastingBots()) {
            const bool isSame = explanationOf(bot->id, {.memory = memory}, u"RP", u"PP")
                                == explanationOf(bot->id, {}, u"RP", u"PP");
            QCOMPARE(isSame, bot->remembers == Remembers::Never);
        }
    }
};

REGISTER_TEST(BotMemoryTest)
#include "memory_test.moc"
