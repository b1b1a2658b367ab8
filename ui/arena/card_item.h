#pragma once

#include "ui/arena/drawing_item.h"

#include <QColor>

namespace jokenpo {

/// One side of the card that holds a bot's guess.
class CardItem : public jokenpo::DrawingItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool isFaceUp MEMBER m_isFaceUp NOTIFY lookChanged)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY lookChanged)
    /// A Move, as a number. Negative for none.
    Q_PROPERTY(int move MEMBER m_move NOTIFY lookChanged)
    Q_PROPERTY(int skinTone MEMBER m_skinTone NOTIFY lookChanged)
    /// Right guesses in a row, this one included.
    Q_PROPERTY(int run MEMBER m_run NOTIFY lookChanged)
    Q_PROPERTY(bool isGolden MEMBER m_isGolden NOTIFY lookChanged)

public:
    explicit CardItem(QQuickItem *parent = nullptr);

signals:
    void lookChanged();

protected:
    void draw(QPainter &painter) const override;

private:
    void drawBack(QPainter &painter) const;
    void drawFace(QPainter &painter) const;

    QString m_text;
    int m_move = -1;
    int m_skinTone = 0;
    int m_run = 0;
    bool m_isFaceUp = false;
    bool m_isGolden = false;
};

} // namespace jokenpo
