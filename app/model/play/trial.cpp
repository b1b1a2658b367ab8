#include "model/play/trial.h"

#include "players/play_rounds.h"
#include "text/error.h"
#include "text/words.h"

namespace jokenpo {

Trial::Setup Trial::Setup::ofTable(const BotTable &table, const PlayerRef &opponent, Seed seed,
                                   int rounds)
{
    return {.bot = PlayerRef::tableBot(table),
            .opponent = opponent,
            .rules = {table.shape.variant, Length::Rounds, rounds},
            .seed = seed};
}

Trial Trial::play(const Setup &setup, const Progress &progress, const std::stop_token &stop,
                  bool isIsolated)
{
    const PlayerRef &opponent = setup.opponent;
    const MatchRules &rules = setup.rules;
    if (opponent.table() && opponent.table()->shape.variant != rules.variant) {
        throw Error{
            tr("Only one of your bot and %1 plays with Lizard & Spock, so they cannot meet.")
                .arg(opponent.displayName())};
    }
    const PerSeat<PlayerRef> players{setup.bot, opponent};
    PerSeat<std::unique_ptr<SeatedBot>> bots;
    for (const Seat seat : bothSeats) {
        bots[seat] = seatBot(players[seat], {.rules = rules,
                                             .warmUp = setup.warmUp,
                                             .seed = deriveSeed(setup.seed, numberOf(seat)),
                                             .stop = stop,
                                             .isIsolated = isIsolated,
                                             .allowsVoidRounds = true});
    }
    const PlayedRounds played =
        playRounds({bots[Seat::One].get(), bots[Seat::Two].get()}, rules.count, [&](int round) {
            progress.report(round, rules.count);
            return true;
        });
    Match match(rules);
    for (const PerSeat<Move> &moves : played.moves)
        match.play(moves[Seat::One], moves[Seat::Two]);

    Trial trial{setup.bot,
                opponent,
                MoveLog(rules.variant),
                match.tally(Seat::One).wins,
                match.ties(),
                match.tally(Seat::Two).wins};
    for (const Seat seat : bothSeats) {
        bots[seat]->finish();
        const std::optional<Fault> fault = bots[seat]->status().fault;
        if (fault && fault->kind == Fault::Kind::HostError)
            throw fault->hostError(players[seat].displayName());
        if (fault)
            trial.forfeit = fault;
    }
    addGame(trial.log, match, Seat::One);
    trial.rounds = match.rounds();
    return trial;
}

int Trial::chanceBound() const
{
    return static_cast<int>(log.chanceLeadBound(log.rounds()));
}

Trial::Finding Trial::finding() const
{
    if (std::abs(lead()) <= chanceBound())
        return Finding::Even;
    return lead() > 0 ? Finding::Ahead : Finding::Behind;
}

QString Trial::leadText() const
{
    return lead() > 0 ? u'+' + Words::number(lead()) : Words::number(lead());
}

QString Trial::findingText() const
{
    return std::array{tr("You win"), tr("Even"), tr("You lose")}.at(
        static_cast<std::size_t>(finding()));
}

QString Trial::meaning() const
{
    QString sentence;
    if (finding() == Finding::Even)
        sentence = tr("Even with %1: a gap of %2 is within the ±%3 that dice would get.");
    else if (2 * std::abs(lead()) < 3 * chanceBound())
        sentence = tr("The gap of %2 with %1 is only just beyond the ±%3 that dice would get. Roll "
                      "again to be sure.");
    else if (finding() == Finding::Ahead)
        sentence = tr(
            "Your bot beats %1 by %2 rounds; dice would get ±%3. Roll again to see if that holds.");
    else
        sentence = tr(
            "%1 beats your bot by %2 rounds; dice would get ±%3. Roll again to see if that holds.");
    return sentence.arg(opponent.displayName(), Words::number(std::abs(lead())),
                        Words::number(chanceBound()));
}

} // namespace jokenpo
