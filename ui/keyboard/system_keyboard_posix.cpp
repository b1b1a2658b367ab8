// For systems other than Linux and Windows, where a key is known only by what it types.
#include "ui/keyboard/system_keyboard.h"

namespace jokenpo {

int pcScanCode(const QKeyEvent & /*event*/)
{
    return 0;
}

bool suppressReleasesOfHeldKeys()
{
    return false;
}

std::vector<KeyCharacters> readKeyboardLayouts()
{
    return {};
}

} // namespace jokenpo
