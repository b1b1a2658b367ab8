#pragma once

#include "bots/mind_reader/contexts.h"
#include "bots/mind_reader/fading_table.h"

#include <string>

namespace jokenpo::mind_reader {

/// Where a clue comes from. A clue is a score for each of the player's coming moves.
struct ClueSource
{
    enum class Kind : std::uint8_t {
        Crowd,   ///< What people in general do.
        Habit,   ///< How this player has differed from the crowd.
        Reading, ///< The bot's own habit, which the player may copy,
        Counter, ///< or answer.
        Reward,  ///< What has paid the player.
        Regret,  ///< What would have paid.
    };

    Kind kind = Kind::Crowd;
    std::string name;
    Context context;
    Memory memory;
};

const std::vector<ClueSource> &clueSources();

/// Learns the player, and gives a clue for each of the clueSources().
class Clues
{
public:
    explicit Clues(const Wheel &wheel);

    /// `crowd` is the crowd's forecast of the round.
    void observe(Place move, Place faced, const Scores &crowd);

    /// `crowd` is the crowd's scores for the coming round, which are the first clue.
    void gather(const Scores &crowd, std::vector<Scores> &clues) const;

    [[nodiscard]] const Trail &trail() const { return m_player; }

private:
    Trail m_player;
    Trail m_bot;
    std::vector<FadingTable> m_tables;
};

} // namespace jokenpo::mind_reader
