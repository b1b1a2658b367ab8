#include "model/play/sound_cues.h"

#include "model/play/presenter.h"
#include "model/settings/preferences.h"

namespace jokenpo {
namespace {

/// Where nobody plays a bot, every win is somebody's good news.
bool isPersonsLoss(const Presenter &presenter, Seat winner)
{
    return presenter.config().players.soloSeat() == opponentOf(winner);
}

Sound soundOfRound(const Presenter &presenter)
{
    const std::optional<Seat> winner = winnerOf(presenter.shown().rounds().back().outcome);
    if (!winner)
        return Sound::Tie;
    if (isPersonsLoss(presenter, *winner))
        return Sound::Loss;
    return presenter.shown().tally(*winner).streak > 1 ? Sound::Streak : Sound::Win;
}

Sound soundOfMatch(const Presenter &presenter)
{
    const std::optional<Seat> winner = winnerOf(presenter.shown().result().value_or(Outcome::Tie));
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

void SoundCues::follow(const Presenter &presenter)
{
    followRounds(presenter);
    connect(&presenter, &Presenter::finished, this,
            [this, &presenter] { cue(soundOfMatch(presenter)); });
}

void SoundCues::followRounds(const Presenter &presenter)
{
    connect(&presenter, &Presenter::throwStarted, this, [this] { cue(Sound::Throw); });
    connect(&presenter, &Presenter::roundsShown, this, [this, &presenter] {
        if (presenter.pace() != Presenter::Pace::Racing)
            cue(soundOfRound(presenter));
    });
}

void SoundCues::cue(Sound sound)
{
    if (!m_preferences.isMuted())
        emit due(sound);
}

} // namespace jokenpo
