#include "ui/keyboard/key_position.h"

#include "ui/keyboard/system_keyboard.h"

#include <QAction>
#include <QKeyEvent>
#include <QShortcut>
#include <QWidget>

namespace jokenpo {
namespace {

/// By PC scan code. The Qt::Key of a digit or a letter equals the code of its capital.
constexpr QStringView usKeys = u"  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
static_assert(usKeys.size() == std::tuple_size_v<KeyCharacters>);

bool isDigitKey(int key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

} // namespace

int keyByPosition(const QKeyEvent &event)
{
    const int code = pcScanCode(event);
    if (isDigitKey(event.key()) || code >= usKeys.size() || usKeys[code] == u' ')
        return event.key();
    return usKeys[code].unicode();
}

int usScanCode(QChar character)
{
    return static_cast<int>(usKeys.indexOf(character));
}

bool triggerShortcutByPosition(const QWidget &window, const QKeyEvent &press)
{
    const int key = keyByPosition(press);
    // Among the letters, a Latin layout keeps its own order: Ctrl+A in France must not be Ctrl+Q.
    const bool isLatin = press.key() <= Qt::Key_ydiaeresis;
    if (key == press.key() || (isLatin && !isDigitKey(key)) || press.isAutoRepeat())
        return false;

    const QKeySequence wanted(QKeyCombination(press.modifiers(), static_cast<Qt::Key>(key)));
    for (QAction *action : window.findChildren<QAction *>()) {
        if (action->isEnabled() && action->shortcuts().contains(wanted)) {
            action->trigger();
            return true;
        }
    }
    for (QShortcut *shortcut : window.findChildren<QShortcut *>()) {
        const auto *owner = qobject_cast<QWidget *>(shortcut->parent());
        if (shortcut->isEnabled() && shortcut->key() == wanted && owner && owner->isVisible()) {
            emit shortcut->activated();
            return true;
        }
    }
    return false;
}

} // namespace jokenpo
