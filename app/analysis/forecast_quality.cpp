#include "analysis/forecast_quality.h"

#include <algorithm>
#include <cmath>

namespace jokenpo {
namespace {

void addToBand(ForecastQuality::Bands &bands, double stated, double came)
{
    const auto index = static_cast<std::size_t>(stated * static_cast<double>(bands.size()));
    ForecastQuality::Band &band = bands[std::min(index, bands.size() - 1)];
    band.claims += 1;
    band.stated += stated;
    band.came += came;
}

} // namespace

void ForecastQuality::startGame(Variant variant)
{
    m_variant = variant;
    m_games.emplace_back();
}

void ForecastQuality::add(const Forecast &forecast, Move actual)
{
    const double highest = std::ranges::max(forecast.values);
    const auto guesses = static_cast<double>(std::ranges::count(forecast.values, highest));
    const double right = forecast[actual] == highest ? 1 / guesses : 0;

    Game &game = m_games.back();
    if (game.rounds < earlyRounds) {
        game.early += 1;
        game.rightEarly += right;
    }
    game.rounds += 1;
    game.right += right;
    game.bits -= std::log2(std::max(forecast[actual], minChance));
    game.rightByChance += chanceLevel(m_variant);
    game.bitsByChance -= std::log2(chanceLevel(m_variant));
    ++m_rounds;

    addToBand(m_guessBands, highest, right);
    for (const Move move : movesOf(m_variant))
        addToBand(m_moveBands, forecast[move], move == actual ? 1 : 0);
}

Estimate ForecastQuality::mean(double Game::*sum, double Game::*count) const
{
    double total = 0;
    double rounds = 0;
    for (const Game &game : m_games) {
        total += game.*sum;
        rounds += game.*count;
    }
    Estimate estimate{rounds > 0 ? total / rounds : 0};
    if (games() < 2)
        return estimate;

    double squares = 0;
    for (const Game &game : m_games)
        squares += std::pow(game.*sum - estimate.value * game.*count, 2);
    estimate.standardError = std::sqrt(squares * games() / (games() - 1)) / rounds;
    return estimate;
}

double ForecastQuality::calibrationErrorOf(const Bands &bands)
{
    double gap = 0;
    double claims = 0;
    for (const Band &band : bands) {
        gap += std::abs(band.stated - band.came);
        claims += band.claims;
    }
    return claims > 0 ? gap / claims : 0;
}

void replay(const RecordedGame &game, Bot &bot,
            const std::function<void(std::size_t, const Forecast &)> &onRound)
{
    for (std::size_t index = 0; const PerSeat<Move> &moves : game.rounds) {
        onRound(index++, bot.expect().value_or(Forecast{}));
        bot.observe(moves[Seat::Two], moves[Seat::One]);
    }
}

void assess(const RecordedGame &game, Bot &bot, ForecastQuality &quality)
{
    quality.startGame(game.variant);
    replay(game, bot, [&](std::size_t round, const Forecast &forecast) {
        quality.add(forecast, game.rounds[round][Seat::One]);
    });
}

} // namespace jokenpo
