#pragma once

#include "bots/mind_reader/contexts.h"
#include "bots/mind_reader/decaying_mean_table.h"

#include <string>

namespace jokenpo::mind_reader {

/// Defines one feature of the Mind Reader's model. A feature is a score for each move that the
/// player might play next.
struct FeatureSource
{
    enum class Kind : std::uint8_t {
        Population,   ///< What people in general do.
        Habit,        ///< How this player has differed from the population.
        BotHabit,     ///< The bot's own habit, which the player may copy.
        CounterToBot, ///< The replies that beat the bot's own habit.
        Reward,       ///< The payoff of the moves that the player played.
        Regret,       ///< The payoff that each move would have had.
    };

    Kind kind = Kind::Population;
    /// Its label in the weight file.
    std::string name;
    Context context;
    MeanSettings settings;
};

const std::vector<FeatureSource> &featureSources();

/// Tracks a player's rounds, and computes the value of each of the featureSources().
class FeatureTracker
{
public:
    explicit FeatureTracker(const MoveCycle &cycle);

    /// `population` is the population model's forecast for the round being added.
    void observe(Position move, Position faced, const Scores &population);

    /// Begins another match against the same player. Only the recent rounds are forgotten.
    void startMatch();

    /// Fills `features` for the coming round. `population` is the population model's logits, which
    /// become the first feature.
    void computeFeatures(const Scores &population, std::vector<Scores> &features) const;

    [[nodiscard]] const RecentRounds &recent() const { return m_player; }

private:
    RecentRounds m_player;
    RecentRounds m_bot;
    std::vector<DecayingMeanTable> m_tables;
};

} // namespace jokenpo::mind_reader
