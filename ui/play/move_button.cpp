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
    ignoreDoubleClicks(this);
    m_flash.setSingleShot(true);
    m_flash.setInterval(90);
    connect(&m_flash, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    keepTranslated(this, [this] {
        setText(Words::moveName(m_move));
        setAccessibleName(text());
        describe();
    });
}

void MoveButton::setKeys(const QString &keys)
{
    if (m_keys == keys)
        return;
    m_keys = keys;
    describe();
    update();
}

void MoveButton::setLook(Variant variant, int skinTone)
{
    if (m_variant == variant && m_skinTone == skinTone)
        return;
    m_variant = variant;
    m_skinTone = skinTone;
    describe();
    update();
}

void MoveButton::describe()
{
    //: For a screen reader: "beats scissors. Key: 1". Two people have a key each.
    setAccessibleDescription(
        m_keys.size() > 1 ? tr("%1. Keys: %2 and %3").arg(beaten(), m_keys.left(1), m_keys.right(1))
                          : tr("%1. Key: %2").arg(beaten(), m_keys));
}

QString MoveButton::beaten() const
{
    std::vector<Move> losers;
    std::ranges::copy_if(movesOf(m_variant), std::back_inserter(losers), [this](Move other) {
        return isLegal(m_variant, m_move) && beats(m_variant, m_move, other);
    });
    return tr("beats %1").arg(Words::moveList(losers));
}

/// Paints the name and what the move beats at the bottom, and returns where they begin.
double MoveButton::paintCaption(CardPainter &painter) const
{
    constexpr double textSize = 0.85;
    painter.useFont(textSize);
    QRectF room = QRectF(rect()).adjusted(4, 0, -4, -height() / 20.0);
    room.setTop(room.bottom());
    // Everybody knows the three classic moves. With five, every button leaves the same number of
    // lines, so that their names stay level.
    if (m_variant == Variant::Spock) {
        const int lines = width() < heightOfLines(11) ? 2 : 1;
        room.setTop(room.bottom() - lines * painter.fontMetrics().lineSpacing());
        painter.paragraph(room, beaten(), textSize, isPressed() ? colors().text : colors().muted,
                          Qt::AlignHCenter);
    }

    const QRectF name(0, room.top() - heightOfLines(1.25), width(), heightOfLines(1.25));
    painter.useFont(1.2, QFont::Bold);
    painter.label(name, Qt::AlignHCenter, text(), m_dimmed ? colors().muted : colors().text);
    return name.top();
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
    QColor face = colors().card;
    if (!m_dimmed && (isPressed() || m_thrown || underMouse()))
        face = blend(face, color, isPressed() ? 0.3 : 0.13);
    // The hand itself is never dimmed: on a dark theme that would darken its skin.
    if (m_dimmed)
        painter.strokeRounded(rect(), radius, colors().border, 1);
    else
        painter.fillRounded(rect(), radius, face);
    if (m_thrown)
        painter.strokeRounded(rect(), radius, color, 2.5);

    const double line = heightOfLines(1);
    const double top = height() / 22.0;
    const double side = line + zoomed(4);
    const double inset = m_keys.size() > 1 ? side + 6 : 12;
    const double bottom = paintCaption(painter);
    paintMoveIcon(painter, m_move, m_skinTone,
                  QRectF(inset, top + (isPressed() ? 2 : 0), width() - 2 * inset, bottom - top));

    painter.useFont(0.95, QFont::Bold);
    for (qsizetype index = 0; index < m_keys.size() && !m_dimmed; ++index) {
        const QRectF cap(index == 0 ? 7 : width() - 7 - side, 7, side, side);
        const bool isShared = m_keys.size() > 1;
        painter.fillRounded(cap, 6,
                            isShared ? colors().seats[static_cast<Seat>(index)] : colors().raised);
        painter.label(cap, Qt::AlignHCenter, m_keys[index],
                      isShared ? colors().card : colors().muted);
    }

    if (showsFocus(this))
        painter.strokeRounded(rect().adjusted(4, 4, -4, -4), radius - 4, colors().text);
}

void MoveButton::keyPressEvent(QKeyEvent *event)
{
    // If the focus ring is hidden, the first press only shows it. Otherwise the player would throw
    // without seeing which move, and the other player could tell from the missing ring that the
    // focus was still on the first button.
    if ((isEnter(*event) || event->key() == Qt::Key_Space) && !showsFocus(this))
        setFocusRingsShown(this, true);
    else if (isEnter(*event))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace jokenpo
