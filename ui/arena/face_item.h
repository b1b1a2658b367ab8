#pragma once

#include "ui/arena/drawing_item.h"

namespace jokenpo {

/// A bot's face for QML.
class FaceItem : public jokenpo::DrawingItem
{
    Q_OBJECT
    QML_ELEMENT
    /// A Face::Head, as a number.
    Q_PROPERTY(int head MEMBER m_head NOTIFY lookChanged)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY lookChanged)
    /// A Mood, as a number.
    Q_PROPERTY(int mood MEMBER m_mood NOTIFY lookChanged)

public:
    explicit FaceItem(QQuickItem *parent = nullptr);

signals:
    void lookChanged();

protected:
    void draw(QPainter &painter) const override;

private:
    int m_head = 0;
    QColor m_color;
    int m_mood = 0;
};

} // namespace jokenpo
