#pragma once

#include "players/bot_factory.h"
#include "tournament/grading/rubric.h"

namespace jokenpo {

inline constexpr int maxEntrants = 200;
inline constexpr int maxGamesPerPair = 1'000'000;
inline constexpr int maxJobs = 256;

/// What orders the standings. Under Wins, points decide between entrants with equal wins.
enum class RankBy : std::uint8_t { Points, Wins };

/// The identifier of each RankBy in stored data, in the enum's order.
inline constexpr std::array<const char *, 2> rankByIds{"points", "wins"};

/// The length of a match in JanKenPonManager.
inline constexpr int janKenPonRounds = 200;

/// The entrants and settings of a round-robin tournament.
struct Plan
{
    QList<PlayerRef> entrants;
    MatchRules rules{.length = Length::Rounds, .count = 300, .scoring = Scoring::Streak};
    int games = 1; ///< Matches for each pair.
    Seed seed = 0;
    Timeouts timeouts;
    int warmUp = defaultWarmUp;
    RankBy rankBy = RankBy::Points;
    bool isolatesBots = true;

    /// If above 0, this is no round robin: each of the first `challengers` entrants plays each of
    /// the others, and all of them get the same seeds.
    int challengers = 0;

    /// Each JanKenPon player lives through the whole tournament and so remembers its earlier
    /// matches, as in JanKenPonManager. Matches are then played one at a time.
    bool keepsJavaPlayers = false;

    /// If there is one, each entrant that is not built in first plays its matches.
    std::optional<Rubric> rubric;
    QString logFolder;   ///< If not empty, each bot's whole log of each match is written there.
    QString buildFolder; ///< Keeps compiled bots for later runs. If empty, a temporary one is used.

    [[nodiscard]] int size() const { return static_cast<int>(entrants.size()); }
    [[nodiscard]] qint64 matchCount() const;
    /// How its entrants are started. None can read another's file, unless that is tentative.
    [[nodiscard]] LaunchOptions launchOptions(const std::stop_token &stop) const;
    [[nodiscard]] SeatingOptions seatingOptions(Seed botSeed, const std::stop_token &stop) const;
};

/// One match of a plan.
struct Pairing
{
    PerSeat<int> entrants; ///< Indices into the plan's; the earlier entrant takes seat one.
    int game = 0;          ///< From 0.
};

/// The order of a plan's matches, and their seeds.
class Schedule
{
public:
    explicit Schedule(const Plan &plan);

    /// Everybody plays once before anybody plays twice, so that live standings are fair.
    [[nodiscard]] Pairing at(qint64 index) const;

    /// A one-way hash of the plan's seed, the two entrants and the game. No other entrant has a
    /// part in it, nor has their order, and no bot can get from its own seed to its opponent's.
    [[nodiscard]] Seed seedFor(const Pairing &pairing, Seat seat) const;

private:
    struct Identity
    {
        QString name;
        QString location;
        int copy = 0; ///< How many times this very bot was entered before.
    };

    void pairAll(int entrants);

    Seed m_seed;
    QList<Identity> m_identities;
    std::vector<PerSeat<int>> m_pairs;
};

} // namespace jokenpo
