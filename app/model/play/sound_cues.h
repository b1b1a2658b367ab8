#pragma once

#include <QObject>

namespace jokenpo {

class Preferences;
class Presenter;

enum class Sound : std::uint8_t { Throw, Lock, Win, Loss, Tie, Streak, Victory, Defeat };

/// Says which sound is due. It hears only of what is on show, so no sound can tell a hidden move.
class SoundCues : public QObject
{
    Q_OBJECT

public:
    explicit SoundCues(const Preferences &preferences, QObject *parent = nullptr);

    /// Gives sound to a presenter's throws and results, for as long as both live.
    void follow(const Presenter &presenter);

    /// Passes the sound on, unless the game is muted.
    void cue(Sound sound);

signals:
    void due(jokenpo::Sound sound);

private:
    const Preferences &m_preferences;
};

} // namespace jokenpo
