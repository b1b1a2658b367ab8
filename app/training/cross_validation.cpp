#include "training/cross_validation.h"

#include "bots/mind_reader/mind_reader_bot.h"

#include <algorithm>

namespace jokenpo::training {

void Validation::add(const RecordedGame &game, const mind_reader::Weights &weights)
{
    // The short matches cut from a game are not independent, so standard errors count them as one.
    for (ForecastQuality *quality : {&wholeGames, &openings, &shortMatches, &remembered})
        quality->startGame(game.variant);
    const auto forecast = [&](ForecastQuality &quality, const RecordedGame &match,
                              const PastMatches &memory) {
        MindReaderBot bot({.variant = match.variant, .memory = memory}, weights);
        replay(match, bot, [&](std::size_t round, const Forecast &chances) {
            quality.add(chances, match.rounds[round][Seat::One]);
        });
    };

    forecast(wholeGames, game, {});
    PastMatches earlier;
    for (auto first = game.rounds.begin(); first != game.rounds.end();) {
        const auto last = std::ranges::next(first, shortRounds, game.rounds.end());
        const RecordedGame match{game.variant, {first, last}};
        if (earlier.empty())
            forecast(openings, match, {});
        forecast(shortMatches, match, {});
        forecast(remembered, match, earlier);
        earlier.push_back(match);
        earlier = latestRounds(std::move(earlier));
        first = last;
    }
}

std::vector<Validation> crossValidate(const std::vector<GameSet> &sets, int folds, Seed seed)
{
    std::vector<Validation> results(sets.size());
    for (int fold = 0; fold < folds; ++fold) {
        std::vector<GameSet> fitted;
        std::vector<std::pair<const RecordedGame *, Validation *>> heldOut;
        int index = 0;
        for (std::size_t set = 0; set < sets.size(); ++set) {
            fitted.push_back({.share = sets[set].share});
            for (const RecordedGame &game : sets[set].games) {
                if (index++ % folds == fold)
                    heldOut.emplace_back(&game, &results[set]);
                else
                    fitted.back().games.push_back(game);
            }
        }

        const mind_reader::Weights weights = trainMindReader(fitted, seed);
        for (const auto &[game, result] : heldOut)
            result->add(*game, weights);
    }
    return results;
}

} // namespace jokenpo::training
