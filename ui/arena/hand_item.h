#pragma once

#include "ui/arena/drawing_item.h"

namespace jokenpo {

// The base classes are qualified because qmllint 6.4 finds them only by their full names.

/// A hand for QML to animate. It shares its drawing with the move buttons.
class HandItem : public jokenpo::DrawingItem
{
    Q_OBJECT
    QML_ELEMENT
    /// A Move, as a number.
    Q_PROPERTY(int move MEMBER m_move NOTIFY lookChanged)
    /// How far the hand is open: 0 is a fist, and 1 is the move's pose.
    Q_PROPERTY(double openness MEMBER m_openness NOTIFY lookChanged)
    /// Blends the move's pose (0) into its attacking pose (1), such as scissors shut.
    Q_PROPERTY(double grip MEMBER m_grip NOTIFY lookChanged)
    /// As Skin::ofTone() takes it.
    Q_PROPERTY(int skinTone MEMBER m_skinTone NOTIFY lookChanged)
    Q_PROPERTY(QColor tint MEMBER m_tint NOTIFY lookChanged)
    /// The drawing's bounding box in HandPose units, whose origin is the middle of the palm.
    Q_PROPERTY(QRectF bounds READ bounds CONSTANT)

public:
    explicit HandItem(QQuickItem *parent = nullptr);

    static QRectF bounds();

signals:
    void lookChanged();

protected:
    void draw(QPainter &painter) const override;

private:
    int m_move = 0;
    double m_openness = 0;
    double m_grip = 0;
    int m_skinTone = 0;
    QColor m_tint = Qt::transparent;
};

/// A small, still hand with its cuff, as on a move's button.
class MoveIconItem : public jokenpo::DrawingItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int move MEMBER m_move NOTIFY lookChanged)
    Q_PROPERTY(int skinTone MEMBER m_skinTone NOTIFY lookChanged)

public:
    explicit MoveIconItem(QQuickItem *parent = nullptr);

signals:
    void lookChanged();

protected:
    void draw(QPainter &painter) const override;

private:
    int m_move = 0;
    int m_skinTone = 0;
};

/// The sleeve behind a HandItem.
class SleeveItem : public jokenpo::DrawingItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY colorChanged)
    Q_PROPERTY(QRectF bounds READ bounds CONSTANT)

public:
    explicit SleeveItem(QQuickItem *parent = nullptr);

    static QRectF bounds();

signals:
    void colorChanged();

protected:
    void draw(QPainter &painter) const override;

private:
    QColor m_color;
};

} // namespace jokenpo
