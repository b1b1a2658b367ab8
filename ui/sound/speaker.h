#pragma once

#include "core/enum_array.h"
#include "model/play/sound_cues.h"

class QSoundEffect;

namespace jokenpo {

/// Plays the game's sounds. With no audio device it does nothing, until one appears.
class Speaker : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Opens the audio device and loads the sounds in advance, so that the first play() is not
    /// delayed.
    void prepare();
    void play(Sound sound);

private:
    EnumArray<Sound, QSoundEffect *, 15> m_effects;
};

} // namespace jokenpo
