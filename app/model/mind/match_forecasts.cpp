#include "model/mind/match_forecasts.h"

namespace jokenpo {

MatchForecasts MatchForecasts::of(const MatchConfig &config, const MatchMemory &memory,
                                  const ForecastOptions &options)
{
    const auto [asked, isOtherRevision, maxExplanations] = options;
    const Variant variant = config.rules.variant;
    // Two people want to know who is easier to read, and the Mind Reader reads people best.
    const BotInfo *usualOnlooker =
        findBot(config.players.mode() == PlayMode::TwoPeople ? mindReaderId : reactionMatrixId);
    MatchForecasts forecasts;
    forecasts.m_config = config;
    for (const Seat subject : bothSeats) {
        const BotInfo *opponent = config.players[opponentOf(subject)].botInfo();
        std::unique_ptr<Bot> bot;
        if (opponent && (!asked || asked == opponent))
            bot = config.createBot(*opponent);
        const bool makesForecasts = bot && bot->expect();
        if (!makesForecasts || isOtherRevision) {
            const BotInfo *standIn = makesForecasts ? opponent : usualOnlooker;
            forecasts.onlookers[subject] = asked ? asked : standIn;
            bot = forecasts.onlookers[subject]->create({.variant = variant, .warmUp = 0});
        }
        // A bet's guesses are in its moves, so they stay the same when today's bot looks on.
        const bool isBet = config.isBet() && opponent && (!asked || asked == opponent);
        forecasts.tracks[subject] =
            ForecastTrack(std::move(bot), variant, subject, maxExplanations, isBet);
    }
    for (const MemoryChange &change : memory.changes())
        forecasts.changeMemory(change);
    forecasts.feed({});
    return forecasts;
}

void MatchForecasts::feed(std::span<const Round> rounds, const Progress &progress)
{
    // The Reaction Matrix, which is the usual onlooker, takes next to no time.
    const double one = onlookers[Seat::One] == findBot(reactionMatrixId) ? 1 : 20;
    const double two = onlookers[Seat::Two] == findBot(reactionMatrixId) ? 1 : 20;
    feedTrack(Seat::One, rounds, progress.step(0, one / (one + two)));
    feedTrack(Seat::Two, rounds, progress.step(one / (one + two), 1));
}

void MatchForecasts::changeMemory(const MemoryChange &change)
{
    const std::optional<Seat> person = m_config.players.soloSeat();
    if (person && !onlookers[*person]) {
        m_dueChanges.push_back(change);
        m_forgotten[change.round] = change.firstRound;
    }
}

int MatchForecasts::forgottenAfter(int rounds) const
{
    const auto later = m_forgotten.upper_bound(rounds);
    return later == m_forgotten.begin() ? 0 : std::prev(later)->second;
}

void MatchForecasts::feedTrack(Seat subject, std::span<const Round> rounds,
                               const Progress &progress)
{
    ForecastTrack &track = tracks[subject];
    while (subject == m_config.players.soloSeat() && !m_dueChanges.empty()
           && m_dueChanges.front().round <= std::ssize(rounds)) {
        const MemoryChange &change = m_dueChanges.front();
        const std::span<const Round> before = rounds.first(change.round);
        const double share = change.round / std::max<double>(1, static_cast<double>(rounds.size()));
        track.feed(before, progress.step(0, share));
        const BotInfo *bot = m_config.players[opponentOf(subject)].botInfo();
        track.replaceBot(m_config.createBot(*bot, change.earlier),
                         before.subspan(change.firstRound));
        m_dueChanges.pop_front();
    }
    track.feed(rounds, progress);
}

} // namespace jokenpo
