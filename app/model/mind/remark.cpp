#include "model/mind/remark.h"

#include "model/play/bet_text.h"
#include "text/words.h"

namespace jokenpo {
namespace {

using enum Guess::Confidence;

int roundsShown(const ForecastModel &mind)
{
    return mind.presenter().shown().roundCount();
}

const Round &latestRound(const ForecastModel &mind)
{
    return mind.presenter().shown().rounds().back();
}

bool botWon(const ForecastModel &mind)
{
    return winnerOf(latestRound(mind).outcome) == opponentOf(mind.subject());
}

bool wasRandom(const ForecastModel &mind)
{
    const Tactic tactic = mind.lastExplanation().tactic;
    return tactic == Tactic::Opening || tactic == Tactic::Guard;
}

/// Takes the lines in turn, so that none comes twice in a row and a replay repeats them.
QString varied(const ForecastModel &mind, const QStringList &lines)
{
    return lines[(roundsShown(mind) - 1) % lines.size()];
}

} // namespace

std::optional<Remark> Remark::of(const ForecastModel &mind)
{
    if (mind.onlooker())
        return std::nullopt;
    if (mind.hasJustForgotten())
        return Remark{tr("Have we met?"), tr("I've forgotten all about you"), Mood::Calm};
    if (roundsShown(mind) == 0) {
        const bool greets = mind.config().players.mode() == PlayMode::Solo;
        return greets ? std::optional(greeting(mind)) : std::nullopt;
    }
    return mind.config().isBet() ? inBet(mind) : onRound(mind);
}

Remark Remark::inBet(const ForecastModel &mind)
{
    const BetText bet(mind.presenter().shown(), mind.subject());
    if (bet.score().winner && bet.score().decidedAfter == roundsShown(mind)) {
        return {bet.verdict(), bet.cause(),
                bet.score().winner == mind.subject() ? Mood::Sad : Mood::Thrilled};
    }
    // Where no move stood out, the guess was drawn by lot.
    const Move move =
        guessBehind(mind.variant(), latestRound(mind).moves[opponentOf(mind.subject())]);
    const Guess guess = Guess::of(mind.variant(), mind.lastExplanation()).value_or(Guess{move});
    Remark remark = mind.readsInARow() > 0 ? hit(mind, guess) : miss(mind, guess);
    remark.detail = bet.stake();
    return remark;
}

Remark Remark::onRound(const ForecastModel &mind)
{
    const Explanation &thinking = mind.lastExplanation();
    const std::optional<Guess> guess = Guess::of(mind.variant(), thinking);
    if (thinking.tactic == Tactic::Explore)
        return studying(mind, guess);
    if (!guess) {
        const std::vector<Move> likeliest = likeliestMoves(mind.variant(), thinking.forecast);
        return Remark{varied(mind, {tr("No idea that time"), tr("You kept me guessing")}),
                      likeliest.size() == 2 ? tr("Torn between %1").arg(Words::moveList(likeliest))
                                            : tr("No move stood out"),
                      Mood::Thinking};
    }
    const bool wasRight = guess->move == latestRound(mind).moves[mind.subject()];
    Remark remark = wasRight ? hit(mind, *guess) : miss(mind, *guess);
    remark.guess = guess->move;
    return remark;
}

Remark Remark::greeting(const ForecastModel &mind)
{
    const int warmUp = mind.explanation().warmUp;
    if (mind.config().isBet())
        return {BetText::offer(mind.variant()), BetText::luck(mind.variant()), Mood::Happy};
    if (mind.rememberedRounds() > 0 && warmUp == 0
        && mind.explanation().reactions() != Reactions{}) {
        return {tr("I watched your %Ln throw(s)", nullptr, mind.rememberedRounds()),
                tr("Throw on, and see me use them"), Mood::Smug};
    }
    if (mind.rememberedRounds() > 0) {
        return {tr("You again!"),
                tr("I remember %Ln round(s) of yours", nullptr, mind.rememberedRounds()),
                Mood::Smug};
    }
    if (mind.isTooShortForWarmUp())
        return {tr("Hi! Good luck"), tr("I'll be rolling dice this time"), Mood::Happy};
    if (warmUp > 0) {
        return {tr("Hi! Let me study you"),
                tr("Give me %Ln round(s) to learn your habits", nullptr, warmUp), Mood::Happy};
    }
    return {tr("Hi! Can you surprise me?"), tr("My guess is on the table"), Mood::Happy};
}

Remark Remark::studying(const ForecastModel &mind, const std::optional<Guess> &guess)
{
    const int warmUp = mind.lastExplanation().warmUp;
    const int left = warmUp - roundsShown(mind);
    if (mind.presenter().shown().isOver())
        return {tr("Good game!"), tr("I was only rolling dice")};
    if (left <= 0)
        return {tr("Done studying!"), tr("Now I play for real"), Mood::Smug, {}, 1.0};

    Remark remark{.headline = varied(mind, {tr("Taking notes…"), tr("Interesting…"), tr("Go on…")}),
                  .detail = tr("Still studying you: %Ln to go", nullptr, left),
                  .mood = Mood::Thinking,
                  .warmUpDone = 1 - static_cast<double>(left) / warmUp};
    if (guess) {
        const bool wasRight = guess->move == latestRound(mind).moves[mind.subject()];
        remark.headline = (wasRight ? tr("I'd have said %1. Right!") : tr("I'd have said %1. Oops"))
                              .arg(Words::moveName(guess->move));
        remark.mood = wasRight ? Mood::Happy : Mood::Thinking;
        remark.guess = guess->move;
    }
    return remark;
}

Remark Remark::hit(const ForecastModel &mind, const Guess &guess)
{
    const QString move = Words::moveName(guess.move);
    // A boast would make no sense beside a round that the bot did not win, so it says why not.
    if (!botWon(mind)) {
        return {tr("I guessed %1…").arg(move),
                wasRandom(mind) ? tr("but I threw at random") : tr("but I played it safe"),
                Mood::Thinking};
    }
    if (const int reads = mind.readsInARow(); reads > 1)
        return {run(reads), odds(guess), reads > 3 ? Mood::Thrilled : Mood::Smug};
    if (guess.confidence == Hunch) {
        return {varied(mind, {tr("Lucky guess!"), tr("Got lucky there!"), tr("Good hunch!")}),
                odds(guess), Mood::Happy};
    }
    if (guess.confidence == Fair) {
        return {varied(mind, {tr("Thought so!"), tr("I had a feeling!"), tr("My guess paid off!")}),
                odds(guess), Mood::Happy};
    }
    return {varied(mind, {tr("Knew it!"), tr("Called it!"), tr("Saw that coming!")}), odds(guess),
            Mood::Smug};
}

Remark Remark::miss(const ForecastModel &mind, const Guess &guess)
{
    const QString move = Words::moveName(guess.move);
    QString expected = guess.probability
                           ? tr("I expected %1 (%2)").arg(move, Words::percent(*guess.probability))
                           : tr("I expected %1").arg(move);
    // Otherwise its own move would seem to contradict it.
    if (const Move own = latestRound(mind).moves[opponentOf(mind.subject())];
        !beats(mind.variant(), own, guess.move)) {
        expected = (wasRandom(mind) ? tr("I expected %1, but threw at random")
                                    : tr("I expected %1, but played it safe"))
                       .arg(move);
    }
    if (mind.readsInARow(roundsShown(mind) - 1) > 2)
        return {tr("You broke my run!"), expected, Mood::Surprised};
    if (botWon(mind) && !mind.config().isBet())
        return {tr("Wrong guess, lucky win"), expected, Mood::Calm};
    if (guess.confidence == Hunch) {
        return {varied(mind, {tr("Wrong guess"), tr("Not this time"), tr("Hmm, missed")}), expected,
                Mood::Thinking};
    }
    return {varied(mind, {tr("You fooled me!"), tr("Nice one!"), tr("Didn't see that coming!")}),
            expected, Mood::Surprised};
}

QString Remark::run(int reads)
{
    return QStringList{tr("Two in a row!"), tr("Three in a row!"), tr("Four in a row!"),
                       tr("Five in a row!")}
        .value(reads - 2, tr("%L1 in a row!").arg(reads));
}

QString Remark::odds(const Guess &guess)
{
    const QString move = Words::moveName(guess.move);
    if (!guess.probability)
        return tr("%1, on a hunch").arg(move);
    return (guess.confidence == Hunch ? tr("%1, only %2 sure") : tr("%1, %2 sure"))
        .arg(move, Words::percent(*guess.probability));
}

} // namespace jokenpo
