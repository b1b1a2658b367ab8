#pragma once

#include "tournament/standings.h"

namespace jokenpo {

/// Says whether the new version of a bot scores more than the old one, or could be lucky.
///
/// If the versions are alike, each difference between their scores could as well have had the
/// other sign. So the test flips signs at random, and counts how often the total gets as far from
/// zero as the real one. That holds for scores of any distribution, and for bots that ignore seeds.
class Comparison
{
public:
    /// The entrants of the plan. Its opponents follow them.
    enum Version : std::uint8_t { Old, New, VersionCount };

    enum class Finding : std::uint8_t { Better, Worse, CouldBeLuck };

    /// The identifier of each Finding in CSV and JSON, in the enum's order.
    static constexpr std::array findingIds{"better", "worse", "could-be-luck"};

    /// The most often that two versions which are alike are found to differ.
    static constexpr double falseAlarmRate = 0.01;

    struct Score
    {
        double pointsPerRound = 0;
        qint64 forfeits = 0;
    };

    /// Built-in bots that each punish another weakness.
    static QList<PlayerRef> defaultOpponents();

    /// As many as give each version about the same number of matches, whoever it plays.
    static int defaultGames(int opponents);

    /// The plan's challengers must be the two versions. Memory does not grow with its games.
    explicit Comparison(const Plan &plan);

    void add(const MatchRecord &record);

    // These need all the matches of the plan.

    /// Against one entrant, or against them all.
    [[nodiscard]] Score score(Version version, std::optional<int> opponent = {}) const;

    /// The chance of so large a difference, either way, between versions that are alike.
    [[nodiscard]] double pValue() const;
    [[nodiscard]] Finding finding() const;

    /// Whether the versions made the same points in every game, and against every opponent.
    [[nodiscard]] bool isDeadHeat() const;

private:
    int m_rounds;
    int m_games;
    Seed m_seed;
    int m_entrants;
    Standings m_standings;
    std::vector<qint64> m_gains; ///< New minus old, for each group of matches that flips as one.
};

} // namespace jokenpo
