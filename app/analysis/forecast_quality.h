#pragma once

#include "core/bot.h"
#include "core/recorded_game.h"

#include <functional>

namespace jokenpo {

/// A mean per round. Rounds of one game are not independent, so the error goes by whole games, and
/// is empty with fewer than two.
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

    /// In counting bits a chance is raised to this, so that one move ruled out is not infinite.
    static constexpr double minChance = 0.001;

    /// Claims of about the same chance, and how many of them came true.
    struct Band
    {
        double claims = 0;
        double stated = 0;
        double came = 0;
    };

    /// A tenth of the range each, from 0 to 1.
    using Bands = std::array<Band, 10>;

    void startGame(Variant variant);

    /// Adds a round to the latest game. Several likeliest moves share the guess equally.
    void add(const Forecast &forecast, Move came);

    [[nodiscard]] int games() const { return static_cast<int>(m_games.size()); }
    [[nodiscard]] std::int64_t rounds() const { return m_rounds; }

    [[nodiscard]] Estimate rightGuesses() const { return mean(&Game::right, &Game::rounds); }
    [[nodiscard]] Estimate rightEarly() const { return mean(&Game::rightEarly, &Game::early); }
    [[nodiscard]] Estimate bits() const { return mean(&Game::bits, &Game::rounds); }

    /// What blind guessing would give.
    [[nodiscard]] double blindGuesses() const
    {
        return mean(&Game::blindRight, &Game::rounds).value;
    }
    [[nodiscard]] double blindBits() const { return mean(&Game::blindBits, &Game::rounds).value; }

    /// By the chance given to the guess.
    [[nodiscard]] const Bands &guessBands() const { return m_guessBands; }

    /// The mean gap between the chance given to a guess and how often such guesses were right.
    [[nodiscard]] double calibrationError() const { return errorIn(m_guessBands); }

    /// The same over the chances of every move.
    [[nodiscard]] double calibrationErrorOfAllMoves() const { return errorIn(m_moveBands); }

private:
    struct Game
    {
        double rounds = 0;
        double right = 0;
        double bits = 0;
        double early = 0;
        double rightEarly = 0;
        double blindRight = 0;
        double blindBits = 0;
    };

    [[nodiscard]] Estimate mean(double Game::*sum, double Game::*count) const;
    static double errorIn(const Bands &bands);

    Variant m_variant = Variant::Classic;
    std::vector<Game> m_games;
    std::int64_t m_rounds = 0;
    Bands m_guessBands;
    Bands m_moveBands;
};

/// Seats a fresh bot that makes forecasts as the game's opponent. `onRound` gets the index of each
/// round, with the forecast that the bot made before it saw that round.
void replay(const RecordedGame &game, Bot &bot,
            const std::function<void(std::size_t, const Forecast &)> &onRound);

/// Replays the game into `quality`.
void assess(const RecordedGame &game, Bot &bot, ForecastQuality &quality);

} // namespace jokenpo
