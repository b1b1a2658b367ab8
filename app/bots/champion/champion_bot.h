#pragma once

#include "bots/champion/council.h"
#include "bots/reading/habit_log.h"
#include "bots/reading/reading_bot.h"

namespace jokenpo {

/// Forecasts programs: hundreds of experts vote, and are trusted by their track records.
class ChampionBot final : public ReadingBot
{
public:
    /// `weights` must outlive it.
    explicit ChampionBot(const BotSettings &settings,
                         const champion::JudgeWeights &weights = champion::JudgeWeights::builtIn());

private:
    struct Ballot
    {
        champion::Votes votes;
        Place came = 0;
    };

    /// An expert, and what it adds to each move's score.
    struct Voice
    {
        champion::Expert expert;
        float weight = 0;
        Topic topic = Topic::Crowd;
        Scores push{};
    };

    [[nodiscard]] Scores forecast() const override { return m_council.forecast(); }
    void learn(Place own, Place opponent) override;
    [[nodiscard]] Reasons reasons() const override;
    [[nodiscard]] std::vector<Voice> voices() const;
    [[nodiscard]] Score recordOf(const Voice &voice) const;

    champion::Council m_council;
    std::vector<Ballot> m_ballots; ///< A ring of the latest rounds, kept to quote records from.
    Trail m_trail;
    std::vector<HabitLog> m_logs; ///< Of the contexts that can be put into words.
};

} // namespace jokenpo
