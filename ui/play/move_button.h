#pragma once

#include "core/move.h"

#include <QAbstractButton>
#include <QTimer>

namespace jokenpo {

/// A large button with a move's hand, its name and its keys.
class MoveButton : public QAbstractButton
{
    Q_OBJECT

public:
    explicit MoveButton(Move move, QWidget *parent = nullptr);

    /// One key, or one for each seat.
    void setKeys(const QString &keys);

    /// Looks pressed for a moment. It paints at once, ahead of the arena and the charts.
    void flash();

    /// Marks the move as the one just thrown.
    void setThrown(bool thrown);

    /// Shows that it does nothing now. Disabling it instead would throw the focus elsewhere.
    void setDimmed(bool dimmed);

    [[nodiscard]] QSize sizeHint() const override { return {100, 80}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    Move m_move;
    QString m_keys;
    QTimer m_flash;
    bool m_thrown = false;
    bool m_dimmed = false;
    bool m_pressedSinceShown = false;
};

} // namespace jokenpo
