#pragma once

#include <QObject>

namespace jokenpo {

class ForecastModel;
class Preferences;
class Presenter;

enum class Sound : std::uint8_t {
    Throw,
    Lock,
    Win,
    Loss,
    Tie,
    Streak,
    Victory,
    Defeat,
    Miss,   ///< A wrong guess in a bet.
    Gotcha, ///< The guess that wins a bet.
    Read1,  ///< A right guess. The others rise with the number in a row.
    Read2,
    Read3,
    Read4,
    Read5,
};

/// Says which sound is due. It follows only what is shown, so no sound reveals a hidden move.
class SoundCues : public QObject
{
    Q_OBJECT

public:
    explicit SoundCues(const Preferences &preferences, QObject *parent = nullptr);

    /// Emits due() for this presenter's throws and results from now on. With a `mind`, its right
    /// guesses have sounds of their own.
    void follow(const Presenter &presenter, const ForecastModel *mind = nullptr);

    /// The same without the sound at the end of a match.
    void followRounds(const Presenter &presenter, const ForecastModel *mind = nullptr);

    /// Emits due(), unless the game is muted.
    void cue(Sound sound);

signals:
    void due(jokenpo::Sound sound);

private:
    const Preferences &m_preferences;
};

} // namespace jokenpo
