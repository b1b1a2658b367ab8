#pragma once

#include <QChar>

class QKeyEvent;
class QWidget;

namespace jokenpo {

/// The Qt::Key that a US keyboard has where the event's key is, if that is a digit or a letter. So
/// a French keyboard's digits need no Shift, and a row of letters is one row in every layout. A key
/// that types a digit is that digit wherever it is, and any other key is itself.
int keyByPosition(const QKeyEvent &event);

/// The PC scan code of a digit or a capital letter on a US keyboard.
int usScanCode(QChar character);

/// Triggers the window's shortcut for a key press that Qt could not match, because the layout has
/// no digit or Latin letter on that key. Returns whether there was such a shortcut.
bool triggerShortcutByPosition(const QWidget &window, const QKeyEvent &press);

} // namespace jokenpo
