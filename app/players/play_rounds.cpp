#include "players/play_rounds.h"

#include "players/bot_factory.h"

namespace jokenpo {

PlayedRounds playRounds(const PerSeat<SeatedBot *> &bots, int count,
                        const std::function<bool(int)> &proceeds)
{
    PlayedRounds played;
    played.moves.reserve(static_cast<std::size_t>(count));
    PerSeat<std::optional<protocol::Answer>> answers;
    auto &[one, two] = answers.values;
    for (int round = 0; round < count && proceeds(round); ++round) {
        // The bots are asked in turn, so that each has its whole timeout and a core to itself.
        for (const Seat seat : bothSeats) {
            if (!answers[seat])
                answers[seat] = bots[seat]->nextMove();
        }
        if (!one || !two)
            break;
        if (one->isNone || two->isNone) {
            ++played.voidRounds;
            const PerSeat<std::optional<Move>> moves{one->played(), two->played()};
            for (const Seat seat : bothSeats) {
                if (bots[seat]->observeVoidRound(moves[seat], moves[opponentOf(seat)]))
                    answers[seat].reset();
            }
            continue;
        }
        played.moves.push_back({one->move, two->move});
        bots[Seat::One]->observe(one->move, two->move);
        bots[Seat::Two]->observe(two->move, one->move);
        answers = {};
    }
    return played;
}

SoloMatch playBuiltIn(SeatedBot &bot, const PlayerRef &opponent, SeatingOptions options,
                      const std::function<bool(int)> &proceeds)
{
    options.seed = deriveSeed(options.seed, 1);
    const PlayedRounds played =
        playRounds({&bot, seatBot(opponent, options).get()}, options.rules.count, proceeds);
    bot.finish();
    SoloMatch match{.status = bot.status()};
    for (const PerSeat<Move> &moves : played.moves) {
        const int result = payoff(options.rules.variant, moves[Seat::One], moves[Seat::Two]);
        match.won += result > 0 ? 1 : 0;
        match.lost += result < 0 ? 1 : 0;
    }
    return match;
}

} // namespace jokenpo
