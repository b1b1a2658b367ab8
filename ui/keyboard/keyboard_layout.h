#pragma once

#include "ui/keyboard/system_keyboard.h"

#include <QObject>

#include <optional>

namespace jokenpo {

/// Knows which letters the player's keyboard has, and follows a change of layout. It asks the
/// system only once a letter is wanted, which keeps start-up quick.
class KeyboardLayout : public QObject
{
    Q_OBJECT

public:
    /// Needs a QApplication, which owns it.
    static KeyboardLayout &instance();

    /// What is printed on the key where a US keyboard has this digit or capital letter.
    [[nodiscard]] QChar labelAt(QChar usCharacter);

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void changed();

private:
    explicit KeyboardLayout(QObject *parent);

    void notice(const QKeyEvent &press);
    [[nodiscard]] KeyCharacters readActive() const;
    void refresh();

    std::optional<KeyCharacters> m_characters;
    int m_lastCode = 0;
    QChar m_lastLetter;
};

} // namespace jokenpo
