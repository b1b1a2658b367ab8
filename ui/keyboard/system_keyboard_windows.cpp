#include "ui/keyboard/system_keyboard.h"

#include <QKeyEvent>
#include <qt_windows.h>

namespace jokenpo {

int pcScanCode(const QKeyEvent &event)
{
    return static_cast<int>(event.nativeScanCode());
}

bool suppressReleasesOfHeldKeys()
{
    return false;
}

std::vector<KeyCharacters> readKeyboardLayouts()
{
    constexpr UINT keepsDeadKeyState = 1U << 2U;
    const std::array<BYTE, 256> nothingHeld{};
    KeyCharacters characters;
    for (UINT code = 0; code < characters.size(); ++code) {
        std::array<wchar_t, 4> typed{};
        if (::ToUnicode(::MapVirtualKeyW(code, MAPVK_VSC_TO_VK), code, nothingHeld.data(),
                        typed.data(), static_cast<int>(typed.size()), keepsDeadKeyState)
            > 0)
            characters[code] = QChar(typed.front());
    }
    return {characters};
}

} // namespace jokenpo
