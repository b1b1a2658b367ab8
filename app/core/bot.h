#pragma once

#include "core/explanation.h"
#include "core/match.h"
#include "core/recorded_game.h"
#include "core/rng.h"

#include <memory>

namespace jokenpo {

inline constexpr int defaultWarmUp = 30;

/// Raise it whenever a built-in bot's forecasts or moves change. It is stored with each match, so
/// that a replay can tell whether today's bot is the one that played.
inline constexpr int botRevision = 2;

/// A bot is given at most this many of a person's earlier rounds. More do not help.
inline constexpr int maxRememberedRounds = 300;

/// One person's earlier matches of one variant, oldest first. Seat one is that person.
using PastMatches = std::vector<RecordedGame>;

/// The latest `limit` rounds of these matches. The oldest match that is kept may lose its first
/// rounds, and matches without rounds are dropped.
PastMatches latestRounds(PastMatches matches, int limit = maxRememberedRounds);

/// All that a bot is told before a match.
struct BotSettings
{
    Variant variant = Variant::Classic;
    int warmUp = defaultWarmUp; ///< Rounds of exploration, for bots that explore.
    Scoring scoring = Scoring::Simple;
    PastMatches memory; ///< What it remembers of its opponent. Most bots ignore this.
};

/// A strategy for one match. Its state depends only on its settings and the rounds that it has
/// observed, whoever chose those moves, so feeding a new bot the same rounds gives the same bot.
class Bot
{
public:
    Bot() = default;
    Bot(const Bot &) = delete;
    Bot &operator=(const Bot &) = delete;
    virtual ~Bot() = default;

    /// Its move for the coming round. `rng` must be its only source of randomness.
    [[nodiscard]] virtual Move choose(Rng &rng) const = 0;

    /// Learns a finished round.
    virtual void observe(Move /*own*/, Move /*opponent*/) {}

    /// Its forecast and reasoning for the coming round. A bot returns one either always or never.
    [[nodiscard]] virtual std::optional<Explanation> explain() const { return std::nullopt; }

    /// Only the forecast from explain(). Override this if the forecast alone is cheaper to compute.
    [[nodiscard]] virtual std::optional<Forecast> expect() const;
};

/// A bot with a seat and a seed. Each round's random numbers depend only on the seed and the round
/// number, so calling nextMove() twice, or skipping it, does not affect later moves.
class SeededBot
{
public:
    SeededBot(std::unique_ptr<Bot> bot, Seat seat, Seed seed);

    [[nodiscard]] Move nextMove() const;
    [[nodiscard]] std::optional<Forecast> expect() const { return m_bot->expect(); }
    void observe(const Round &round);

private:
    std::unique_ptr<Bot> m_bot;
    Seat m_seat;
    Seed m_seed;
    std::uint64_t m_roundsSeen = 0;
};

} // namespace jokenpo
