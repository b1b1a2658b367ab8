#pragma once

#include "analysis/forecast_track.h"
#include "model/settings/match_config.h"

#include <map>

namespace jokenpo {

struct ForecastOptions
{
    /// A bot that makes forecasts, and looks on in place of the bots that played. It may be null.
    const BotInfo *asked = nullptr;
    /// Whether the match was played by another revision of the bots, so that today's only look on.
    bool isOtherRevision = false;
    /// Live play shows either the last round or the coming one.
    int maxExplanations = 2;
};

/// The forecasts of both seats' moves in one match. It can be built on any thread.
///
/// A seat is forecast by a second copy of the bot opposite, which thinks alike because it is told
/// the same rounds and memory. Opposite a person, or a bot that makes no forecast, another bot
/// looks on instead. An onlooker has no memory.
class MatchForecasts
{
public:
    static MatchForecasts of(const MatchConfig &config, const MatchMemory &memory = {},
                             const ForecastOptions &options = {});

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
