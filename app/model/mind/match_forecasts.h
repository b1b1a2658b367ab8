#pragma once

#include "analysis/forecast_track.h"
#include "model/settings/match_config.h"

#include <map>

namespace jokenpo {

/// The forecasts of both seats' moves in one match. It can be built on any thread.
///
/// A seat is forecast by a second copy of the bot opposite, which thinks alike because it is told
/// the same rounds and memory. Opposite a person, or a bot that makes no forecast, another bot
/// looks on instead. So does the bot itself if its revision is unknown. An onlooker has no memory.
class MatchForecasts
{
public:
    /// Enough for live play, which shows either the last round or the coming one.
    static constexpr int liveExplanations = 2;

    /// `asked`, if not null, must make forecasts, and looks on in place of the bots that played.
    static MatchForecasts of(const MatchConfig &config, const MatchMemory &memory = {},
                             const BotInfo *asked = nullptr,
                             int maxExplanations = liveExplanations);

    /// Tells the bots those of the match's rounds that they have not seen yet.
    void feed(std::span<const Round> rounds, const Progress &progress = {});

    /// It takes effect in the feed() that reaches its round.
    void changeMemory(const MemoryChange &change);
    /// How many of the match's first rounds the bot has forgotten once this many have been played.
    [[nodiscard]] int forgottenAfter(int rounds) const;

    PerSeat<ForecastTrack> tracks;      ///< By the seat whose moves are forecast.
    PerSeat<const BotInfo *> onlookers; ///< Null where the forecasts are the opponent's own.

private:
    void feedTrack(Seat subject, std::span<const Round> rounds, const Progress &progress);

    MatchConfig m_config;
    std::deque<MemoryChange> m_dueChanges;
    std::map<int, int> m_forgotten; ///< MemoryChange::firstRound by MemoryChange::round.
};

} // namespace jokenpo
