#pragma once

#include "core/variant.h"

#include <QAbstractButton>
#include <QTimer>

namespace jokenpo {

class CardPainter;

/// A large button with a move's hand, its name, what it beats and its keys.
class MoveButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit MoveButton(Move move, QWidget *parent = nullptr);

    /// The keys to show, one character each: a single key, or one for each seat.
    void setKeys(const QString &keys);

    void setLook(Variant variant, int skinTone);

    /// Makes the button look pressed for a moment. It repaints immediately, so that the feedback
    /// does not wait for the arena and the charts.
    void flash();

    /// Marks the move as the one just thrown.
    void setThrown(bool thrown);

    /// Makes the button look inactive. Really disabling it would move the keyboard focus elsewhere.
    void setDimmed(bool dimmed);

    [[nodiscard]] QSize sizeHint() const override { return {100, 80}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] bool isPressed() const { return isDown() || m_flash.isActive(); }
    void describe();
    [[nodiscard]] QString beaten() const;
    [[nodiscard]] double paintCaption(CardPainter &painter) const;

    Move m_move;
    Variant m_variant = Variant::Classic;
    int m_skinTone = 0;
    QString m_keys;
    QTimer m_flash{this};
    bool m_thrown = false;
    bool m_dimmed = false;
};

} // namespace jokenpo
