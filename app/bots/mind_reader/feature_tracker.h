#pragma once

#include "bots/mind_reader/contexts.h"
#include "bots/mind_reader/decaying_mean_table.h"

#include <string>

namespace jokenpo::mind_reader {

/// Where a clue comes from. A clue is a score for each of the player's coming moves.
struct FeatureSource
{
    enum class Kind : std::uint8_t {
        Population,   ///< What people in general do.
        Habit,        ///< How this player has differed from the crowd.
        BotHabit,     ///< The bot's own habit, which the player may copy,
        CounterToBot, ///< or answer.
        Reward,       ///< What has paid the player.
        Regret,       ///< What would have paid.
    };

    Kind kind = Kind::Population;
    std::string name;
    Context context;
    Memory memory;
};

const std::vector<FeatureSource> &featureSources();

/// Learns the player, and gives a clue for each of the clueSources().
class FeatureTracker
{
public:
    explicit FeatureTracker(const MoveCycle &cycle);

    /// `crowd` is the crowd's forecast of the round.
    void observe(Position move, Position faced, const Scores &population);

    /// `crowd` is the crowd's scores for the coming round, which are the first clue.
    void computeFeatures(const Scores &population, std::vector<Scores> &features) const;

    [[nodiscard]] const RecentRounds &recent() const { return m_player; }

private:
    RecentRounds m_player;
    RecentRounds m_bot;
    std::vector<DecayingMeanTable> m_tables;
};

} // namespace jokenpo::mind_reader
