#include "ui/arena/bet_scene.h"

#include "model/mind/forecast_model.h"
#include "model/play/bet_text.h"
#include "model/play/match_text.h"
#include "text/words.h"
#include "ui/art/skin.h"

namespace jokenpo {

Cards Cards::of(const ForecastModel &mind)
{
    const Match &match = mind.presenter().shown();
    Cards cards;
    cards.areInPlay = mind.guessesPerson();
    if (!cards.areInPlay)
        return cards;
    cards.hasSealedCard = !match.isOver();
    cards.hasOpenCard = match.roundCount() > mind.forgottenRounds();
    if (!cards.hasOpenCard)
        return cards;

    const std::optional<Move> guess = mind.lastGuess();
    cards.skinTone = Skin::toneOf(mind.config().players, mind.subject());
    cards.run = mind.readsInARow();
    cards.move = guess ? static_cast<int>(*guess) : -1;
    cards.name = guess ? Words::moveName(*guess) : MatchText::noGuess();
    cards.spoken = guess ? MatchText::guess(*guess, cards.run > 0) : cards.name;
    if (mind.config().isBet()) {
        const BetScore score = BetScore::of(match, mind.subject());
        cards.winsBet = cards.run > 0 && score.guessed == score.target;
    }
    return cards;
}

BetBoard BetBoard::of(const Presenter &presenter)
{
    BetBoard board;
    board.isOn = presenter.config().isBet();
    if (!board.isOn)
        return board;

    const Match &match = presenter.shown();
    const BetText text(match, Seat::One);
    const BetScore &score = text.score();
    for (const Round &round : match.rounds())
        board.track += wasGuessed(match.rules().variant, round, Seat::One) ? u'+' : u'-';
    board.track.resize(betRounds, u' ');
    board.throws = score.throws;
    board.count = score.throws == 0 ? MatchText::invitation(presenter.config())
                                    : BetText::count(score.guessed, score.throws);
    board.note = MatchText::standing(match, presenter.isAssisted());
    board.result = text.result();
    board.odds = text.odds();
    if (!score.winner)
        return board;
    board.personHasWon = score.winner == Seat::One;
    board.decidingThrow = score.decidedAfter - 1;
    if (!presenter.isAssisted())
        board.note = text.settled();
    if (score.decidedAfter == score.throws && !match.isOver())
        board.shout = text.decision();
    return board;
}

} // namespace jokenpo
