#include "benchmarks/figures.h"
#include "support/history.h"
#include "support/sitting.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

struct Scenario
{
    const char *label;
    int ownMatches;  ///< The oldest so many are Ana's.
    int otherPeople; ///< The rest are shared among so many names.
    int rounds;
};

constexpr int storedMatches = 10'000;
constexpr std::array scenarios{Scenario{"all theirs, of 300 rounds", storedMatches, 1, 300},
                               Scenario{"all theirs, of 1 round", storedMatches, 1, 1},
                               Scenario{"only the oldest theirs", 100, 30, 5},
                               Scenario{"none theirs, 10,000 names", 0, storedMatches, 5}};

void fill(HistoryStore &store, const Scenario &scenario)
{
    Rng rng(1);
    std::vector<StoredMatch> matches;
    for (int index = 0; index < storedMatches; ++index) {
        const QString name = index < scenario.ownMatches
                                 ? u"Ana"_s
                                 : u"Student %1"_s.arg(index % scenario.otherPeople);
        StoredMatch stored =
            storedMatch(PlayerRef::person(name), PlayerRef::builtIn(mindReaderId), {}, {});
        stored.match = Match({.length = Length::Rounds, .count = scenario.rounds});
        while (!stored.match.isOver())
            stored.match.play(allMoves[rng.below(3)], allMoves[rng.below(3)]);
        matches.push_back(std::move(stored));
    }
    store.merge(matches);
}

/// From asking for a new match until the bot has sealed its first move.
bool measure(const Scenario &scenario)
{
    Sitting game;
    fill(game.store(), scenario);
    std::vector<double> seconds(9);
    std::ranges::generate(seconds, [&] { return secondsFor([&] { game.match().newMatch(); }); });

    const int expected = std::min(scenario.ownMatches * scenario.rounds, maxRememberedRounds);
    if (game.memory().earlierRounds() != expected || !game.match().session().hasSealed(Seat::Two))
        throw std::runtime_error("the bot is not ready");
    const bool holds =
        report(QByteArray("Ready to throw, "_ba + scenario.label + ", ms").constData(),
               1000 * quantile(seconds, 0.5), 50);
    if (scenario.ownMatches < storedMatches || scenario.rounds == 1)
        return holds;
    return report("Forgetting them all, ms", 1000 * secondsFor([&] { game.memory().forget(); }),
                  200)
           && holds;
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    bool holds = true;
    for (const Scenario &scenario : scenarios)
        holds = measure(scenario) && holds;
    return holds ? 0 : 1;
} catch (const HistoryError &error) {
    qCritical() << error.message;
    return 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
