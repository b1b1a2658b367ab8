#pragma once

#include <QChar>

#include <array>
#include <vector>

class QKeyEvent;

// What is particular to a system's keyboards is behind this header, in one system_keyboard_….cpp
// for each system.

namespace jokenpo {

/// What each key of the main block types without Shift, by its PC scan code (set 1). A key that
/// types nothing has a null character.
using KeyCharacters = std::array<QChar, 51>;

/// The PC scan code of the key, which names its position. It is 0 if the system does not tell.
int pcScanCode(const QKeyEvent &event);

/// From now on a held key repeats its press with no release in between, if the system can do that.
/// Returns whether it can. X11 needs it, because Qt's isAutoRepeat() misses many repeats there.
bool suppressReleasesOfHeldKeys();

/// The layouts that may be in use: only the active one, if the system tells which that is. Empty if
/// none can be read. It takes some milliseconds.
std::vector<KeyCharacters> readKeyboardLayouts();

} // namespace jokenpo
