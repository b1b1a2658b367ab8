#include "model/mind/match_forecasts.h"

namespace jokenpo {

MatchForecasts MatchForecasts::of(const MatchConfig &config, const BotInfo *asked,
                                  int maxExplanations)
{
    const Variant variant = config.rules.variant;
    MatchForecasts forecasts;
    for (const Seat subject : bothSeats) {
        const BotInfo *opponent = config.players[opponentOf(subject)].botInfo();
        std::unique_ptr<Bot> bot;
        if (opponent && (!asked || asked == opponent))
            bot = opponent->create({variant, config.warmUp});
        if (!bot || !bot->expect()) {
            forecasts.onlookers[subject] = asked ? asked : findBot(reactionMatrixId);
            bot = forecasts.onlookers[subject]->create({.variant = variant, .warmUp = 0});
        }
        forecasts.tracks[subject] =
            ForecastTrack(std::move(bot), variant, subject, maxExplanations);
    }
    return forecasts;
}

void MatchForecasts::feed(std::span<const Round> rounds, const Progress &progress)
{

    // An onlooker is usually the Reaction Matrix, which takes next to no time.
    const double one = onlookers[Seat::One] ? 1 : 20;
    const double two = onlookers[Seat::Two] ? 1 : 20;
    tracks[Seat::One].feed(rounds, progress.step(0, one / (one + two)));
    tracks[Seat::Two].feed(rounds, progress.step(one / (one + two), 1));
}

} // namespace jokenpo
