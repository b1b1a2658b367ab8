#include "ui/keyboard/keyboard_layout.h"

#include "ui/keyboard/key_position.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPointer>

#include <algorithm>

namespace jokenpo {

KeyboardLayout::KeyboardLayout(QObject *parent)
    : QObject(parent)
{
}

KeyboardLayout &KeyboardLayout::instance()
{
    static QPointer<KeyboardLayout> layout;
    if (!layout)
        layout = new KeyboardLayout(QGuiApplication::instance());
    return *layout;
}

QChar KeyboardLayout::labelAt(QChar usCharacter)
{
    // Keyboards have the digits printed in the top row even where they need Shift.
    if (usCharacter.isDigit())
        return usCharacter;
    if (!m_characters) {
        m_characters = readActive();
        QGuiApplication::instance()->installEventFilter(this);
    }
    const QChar own = m_characters->at(usScanCode(usCharacter));
    return own.isNull() ? usCharacter : own.toUpper();
}

bool KeyboardLayout::eventFilter(QObject *watched, QEvent *event)
{
    // A key press reaches the window first, and then its widgets.
    if (event->type() == QEvent::KeyPress && watched->isWindowType())
        notice(*static_cast<QKeyEvent *>(event));
    else if (event->type() == QEvent::ApplicationActivate
             || event->type() == QEvent::KeyboardLayoutChange)
        refresh();
    return false;
}

/// Not every system announces a change of layout, but an unexpected letter shows it.
void KeyboardLayout::notice(const QKeyEvent &press)
{
    const int code = pcScanCode(press);
    if (!m_characters || code == 0 || code >= std::ssize(*m_characters)
        || press.modifiers() != Qt::NoModifier || press.text().size() != 1
        || !press.text().front().isLetter())
        return;
    const QChar letter = press.text().front().toUpper();
    if (letter == m_characters->at(code).toUpper())
        return;
    m_lastCode = code;
    m_lastLetter = letter;
    refresh();
}

KeyCharacters KeyboardLayout::readActive() const
{
    const std::vector<KeyCharacters> layouts = readKeyboardLayouts();
    const auto typed = std::ranges::find(layouts, m_lastLetter, [this](const KeyCharacters &keys) {
        return keys.at(m_lastCode).toUpper();
    });
    if (typed != layouts.end())
        return *typed;
    return layouts.empty() ? KeyCharacters() : layouts.front();
}

void KeyboardLayout::refresh()
{
    const KeyCharacters active = readActive();
    if (m_characters == active)
        return;
    m_characters = active;
    emit changed();
}

} // namespace jokenpo
