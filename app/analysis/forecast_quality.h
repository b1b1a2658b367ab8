#pragma once

#include "core/bot.h"
#include "core/recorded_game.h"

#include <functional>

namespace jokenpo {

/// A mean and its standard error. Rounds of one game are not independent, so the error is computed
/// from whole games, and is empty with fewer than two.
struct Estimate
{
    double value = 0;
    std::optional<double> standardError;
};

/// How good a bot's forecasts of some games were.
class ForecastQuality
{
public:
    static constexpr int earlyRounds = 30;

    /// The log loss treats smaller probabilities as this, so that a probability of 0 is not
    /// infinite.
    static constexpr double minChance = 0.001;

    /// A calibration bin: predictions that stated about the same probability.
    struct Band
    {
        /// The number of predictions.
        double claims = 0;
        /// The sum of their probabilities.
        double stated = 0;
        /// How many of them came true.
        double came = 0;
    };

    /// Ten bins of equal width, covering probabilities from 0 to 1.
    using Bands = std::array<Band, 10>;

    void startGame(Variant variant);

    /// Adds a round to the latest game. If n moves tie as likeliest, each counts as 1/n of a guess.
    void add(const Forecast &forecast, Move actual);

    [[nodiscard]] int games() const { return static_cast<int>(m_games.size()); }
    [[nodiscard]] std::int64_t rounds() const { return m_rounds; }

    [[nodiscard]] Estimate rightGuesses() const { return mean(&Game::right, &Game::rounds); }
    [[nodiscard]] Estimate rightEarly() const { return mean(&Game::rightEarly, &Game::early); }
    [[nodiscard]] Estimate bits() const { return mean(&Game::bits, &Game::rounds); }

    /// What rightGuesses() and bits() would be for a uniform forecast.
    [[nodiscard]] double chanceGuesses() const
    {
        return mean(&Game::rightByChance, &Game::rounds).value;
    }
    [[nodiscard]] double chanceBits() const
    {
        return mean(&Game::bitsByChance, &Game::rounds).value;
    }

    /// The guesses, binned by the probability that the forecast gave them.
    [[nodiscard]] const Bands &guessBands() const { return m_guessBands; }

    /// The mean gap between the chance given to a guess and how often such guesses were right.
    [[nodiscard]] double calibrationError() const { return calibrationErrorOf(m_guessBands); }

    /// The calibration error over the probabilities of all moves, not only the likeliest.
    [[nodiscard]] double calibrationErrorOfAllMoves() const
    {
        return calibrationErrorOf(m_moveBands);
    }

private:
    struct Game
    {
        double rounds = 0;
        double right = 0;
        double bits = 0;
        double early = 0;
        double rightEarly = 0;
        double rightByChance = 0;
        double bitsByChance = 0;
    };

    [[nodiscard]] Estimate mean(double Game::*sum, double Game::*count) const;
    static double calibrationErrorOf(const Bands &bands);

    Variant m_variant = Variant::Classic;
    std::vector<Game> m_games;
    std::int64_t m_rounds = 0;
    Bands m_guessBands;
    Bands m_moveBands;
};

/// Feeds the game to `bot` as if it had played seat two. The bot must be new and must make
/// forecasts. `onRound` gets each round's index and the forecast made before that round.
void replay(const RecordedGame &game, Bot &bot,
            const std::function<void(std::size_t, const Forecast &)> &onRound);

/// Replays the game, and adds the bot's forecasts to `quality`.
void assess(const RecordedGame &game, Bot &bot, ForecastQuality &quality);

} // namespace jokenpo
