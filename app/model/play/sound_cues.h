#pragma once

#include <QObject>

namespace jokenpo {

class Preferences;
class Presenter;

enum class Sound : std::uint8_t { Throw, Lock, Win, Loss, Tie, Streak, Victory, Defeat };

/// Says which sound is due. It follows only what is shown, so no sound reveals a hidden move.
class SoundCues : public QObject
{
    Q_OBJECT

public:
    explicit SoundCues(const Preferences &preferences, QObject *parent = nullptr);

    /// Emits due() for this presenter's throws and results from now on.
    void follow(const Presenter &presenter);

    /// The same without the sound at the end of a match.
    void followRounds(const Presenter &presenter);

    /// Emits due(), unless the game is muted.
    void cue(Sound sound);

signals:
    void due(jokenpo::Sound sound);

private:
    const Preferences &m_preferences;
};

} // namespace jokenpo
