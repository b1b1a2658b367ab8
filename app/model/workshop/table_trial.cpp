#include "model/workshop/table_trial.h"

#include "players/bot_factory.h"
#include "text/error.h"
#include "text/words.h"

namespace jokenpo {

TableTrial TableTrial::play(const BotTable &table, const PlayerRef &opponent, Seed seed,
                            const Progress &progress, const std::stop_token &stop, int rounds,
                            bool isIsolated)
{
    if (opponent.table() && opponent.table()->shape.variant != table.shape.variant) {
        throw Error{
            tr("Only one of your bot and %1 plays with Lizard & Spock, so they cannot meet.")
                .arg(opponent.displayName())};
    }
    const MatchRules rules{table.shape.variant, Length::Rounds, rounds};
    const auto own =
        seatBot(PlayerRef::tableBot(table), {.rules = rules, .seed = deriveSeed(seed, 1)});
    const auto other = seatBot(
        opponent,
        {.rules = rules, .seed = deriveSeed(seed, 2), .stop = stop, .isIsolated = isIsolated});

    Match match(rules);
    while (!match.isOver()) {
        progress.report(match.roundCount(), rounds);
        const std::optional<protocol::Answer> one = own->nextMove();
        const std::optional<protocol::Answer> two = other->nextMove();
        if (!one || !two)
            break;
        match.play(one->move, two->move);
        own->observe(one->move, two->move);
        other->observe(two->move, one->move);
    }
    other->finish();

    TableTrial trial{opponent,     MoveLog(rules.variant),      match.tally(Seat::One).wins,
                     match.ties(), match.tally(Seat::Two).wins, other->status().fault};
    addGame(trial.log, match, Seat::One);
    return trial;
}

int TableTrial::luck() const
{
    return static_cast<int>(log.chanceLeadBound(log.rounds()));
}

TableTrial::Finding TableTrial::finding() const
{
    if (std::abs(lead()) <= luck())
        return Finding::Even;
    return lead() > 0 ? Finding::Ahead : Finding::Behind;
}

QString TableTrial::leadText() const
{
    return lead() > 0 ? u'+' + Words::number(lead()) : Words::number(lead());
}

QString TableTrial::findingText() const
{
    return std::array{tr("You win"), tr("Even"), tr("You lose")}.at(
        static_cast<std::size_t>(finding()));
}

QString TableTrial::meaning() const
{
    QString sentence;
    if (finding() == Finding::Even)
        sentence = tr("Even with %1: a gap of %2 is within the ±%3 that dice would get.");
    else if (2 * std::abs(lead()) < 3 * luck())
        sentence = tr("The gap of %2 with %1 is only just beyond the ±%3 that dice would get. Roll "
                      "again to be sure.");
    else if (finding() == Finding::Ahead)
        sentence = tr(
            "Your bot beats %1 by %2 rounds; dice would get ±%3. Roll again to see if that holds.");
    else
        sentence = tr(
            "%1 beats your bot by %2 rounds; dice would get ±%3. Roll again to see if that holds.");
    return sentence.arg(opponent.displayName(), Words::number(std::abs(lead())),
                        Words::number(luck()));
}

} // namespace jokenpo
