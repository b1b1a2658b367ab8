#include "ui/play/move_button.h"

#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QKeyEvent>

namespace jokenpo {

MoveButton::MoveButton(Move move, QWidget *parent)
    : QAbstractButton(parent)
    , m_move(move)
{
    setObjectName(QString::fromLatin1(moveId(move)));
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_flash.setSingleShot(true);
    m_flash.setInterval(90);
    connect(&m_flash, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    keepTranslated(this, [this] {
        setText(Words::moveName(m_move));
        setAccessibleName(text());
    });
}

void MoveButton::setKeys(const QString &keys)
{
    if (m_keys == keys)
        return;
    m_keys = keys;
    update();
}

void MoveButton::flash()
{
    m_flash.start();
    repaint();
}

void MoveButton::setThrown(bool thrown)
{
    if (m_thrown == thrown)
        return;
    m_thrown = thrown;
    update();
}

void MoveButton::setDimmed(bool dimmed)
{
    if (m_dimmed == dimmed)
        return;
    m_dimmed = dimmed;
    update();
}

void MoveButton::paintEvent(QPaintEvent * /*event*/)
{
    constexpr double radius = 14;
    CardPainter painter(this);
    const QColor color = colors().moves[m_move];
    const bool isPressed = isDown() || m_flash.isActive();
    QColor face = colors().card;
    if (!m_dimmed && (isPressed || m_thrown || underMouse()))
        face = blend(face, color, isPressed ? 0.3 : 0.13);
    painter.fillRounded(rect(), radius, face);
    if (m_thrown)
        painter.strokeRounded(rect(), radius, color, 2.5);

    const double line = fontMetrics().height();
    const QRectF name(0, height() - 1.8 * line, width(), 1.5 * line);
    const double top = width() < 9 * line ? line : 8;
    paintMoveIcon(painter, m_move,
                  QRectF(12, top + (isPressed ? 2 : 0), width() - 24, name.top() - top));
    painter.useFont(1.2, QFont::Bold);
    painter.label(name, Qt::AlignHCenter, text(), colors().text);

    painter.useFont(0.95, QFont::Bold);
    const double side = line + zoomed(4);
    for (qsizetype index = 0; index < m_keys.size(); ++index) {
        const QRectF cap(index == 0 ? 9 : width() - 9 - side, 9, side, side);
        const bool isShared = m_keys.size() > 1;
        painter.fillRounded(cap, 6,
                            isShared ? colors().seats[static_cast<Seat>(index)] : colors().raised);
        painter.label(cap, Qt::AlignHCenter, m_keys[index],
                      isShared ? colors().card : colors().muted);
    }

    if (m_dimmed) {
        face.setAlphaF(0.6F);
        painter.fillRounded(rect(), radius, face);
    }
    if (showsFocus(this))
        painter.strokeRounded(rect().adjusted(4, 4, -4, -4), radius - 4, colors().text);
}

void MoveButton::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // If the focus ring is hidden, the first press only shows it. Otherwise the player would throw
    // without seeing which move, and the other player could tell from the missing ring that the
    // focus was still on the first button.
    if ((isEnter || event->key() == Qt::Key_Space) && !showsFocus(this))
        setFocusRingsShown(this, true);
    else if (isEnter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void MoveButton::mousePressEvent(QMouseEvent *event)
{
    m_pressedSinceShown = true;
    QAbstractButton::mousePressEvent(event);
}

void MoveButton::mouseDoubleClickEvent(QMouseEvent *event)
{
    // This button appears where the pass button was. The second click of a double click on that
    // button must not choose a move for the next player.
    if (m_pressedSinceShown)
        QAbstractButton::mouseDoubleClickEvent(event);
}

void MoveButton::showEvent(QShowEvent * /*event*/)
{
    m_pressedSinceShown = false;
}

} // namespace jokenpo
