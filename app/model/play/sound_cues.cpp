#include "model/play/sound_cues.h"

#include "core/bet.h"
#include "model/mind/forecast_model.h"
#include "model/settings/preferences.h"

namespace jokenpo {
namespace {

/// Where nobody plays a bot, every win is somebody's good news.
bool isPersonsLoss(const Presenter &presenter, Seat winner)
{
    return presenter.config().players.soloSeat() == opponentOf(winner);
}

Sound soundOfReads(int inARow)
{
    constexpr std::array rising{Sound::Read1, Sound::Read2, Sound::Read3, Sound::Read4,
                                Sound::Read5};
    return rising.at(std::min<std::size_t>(inARow, rising.size()) - 1);
}

Sound soundOfRound(const Presenter &presenter, const ForecastModel *mind)
{
    const int reads = mind && mind->guessesPerson() ? mind->readsInARow() : 0;
    if (presenter.config().isBet()) {
        const BetScore bet = BetScore::of(presenter.shown(), Seat::One);
        if (bet.winner && bet.decidedAfter == bet.throws)
            return bet.winner == Seat::One ? Sound::Victory : Sound::Gotcha;
        return reads > 0 ? soundOfReads(reads) : Sound::Miss;
    }

    const std::optional<Seat> winner = winnerOf(presenter.shown().rounds().back().outcome);
    if (winner && reads > 0 && isPersonsLoss(presenter, *winner))
        return soundOfReads(reads);
    if (!winner)
        return Sound::Tie;
    if (isPersonsLoss(presenter, *winner))
        return Sound::Loss;
    return presenter.shown().tally(*winner).streak > 1 ? Sound::Streak : Sound::Win;
}

Sound soundOfMatch(const Presenter &presenter)
{
    const std::optional<Seat> winner =
        presenter.config().isBet() ? BetScore::of(presenter.shown(), Seat::One).winner
                                   : winnerOf(presenter.shown().result().value_or(Outcome::Tie));
    if (!winner)
        return Sound::Tie;
    return isPersonsLoss(presenter, *winner) ? Sound::Defeat : Sound::Victory;
}

} // namespace

SoundCues::SoundCues(const Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{
}

void SoundCues::follow(const Presenter &presenter, const ForecastModel *mind)
{
    followRounds(presenter, mind);
    connect(&presenter, &Presenter::finished, this,
            [this, &presenter] { cue(soundOfMatch(presenter)); });
}

void SoundCues::followRounds(const Presenter &presenter, const ForecastModel *mind)
{
    connect(&presenter, &Presenter::throwStarted, this, [this] { cue(Sound::Throw); });
    connect(&presenter, &Presenter::roundsShown, this, [this, &presenter, mind] {
        if (presenter.pace() != Presenter::Pace::Racing)
            cue(soundOfRound(presenter, mind));
    });
}

void SoundCues::cue(Sound sound)
{
    if (!m_preferences.isMuted())
        emit due(sound);
}

} // namespace jokenpo
