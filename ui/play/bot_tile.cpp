#include "ui/play/bot_tile.h"

#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace jokenpo {

BotTile::BotTile(const QString &objectName, const Face &face, Size size)
    : m_face(face)
    , m_size(size)
{
    setObjectName(objectName);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BotTile::setTexts(const QString &name, const QString &tag, const QString &description)
{
    m_name = name;
    m_tag = tag;
    m_description = description;
    setText(plainButtonText(name));
    setAccessibleDescription(tag.isEmpty() ? description : tag + ". "_L1 + description);
    if (m_size == Size::Small)
        setToolTip(plainToolTip(description));
    update();
}

QSize BotTile::sizeHint() const
{
    return {heightOfLines(9.4), heightOfLines(m_size == Size::Large ? 10 : 2.3)};
}

void BotTile::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const double line = heightOfLines(1);
    const double radius = 0.7 * line;
    painter.fillRounded(rect(), radius, underMouse() ? colors().hover : colors().raised);
    if (isChecked())
        painter.strokeRounded(rect(), radius, colors().seats[Seat::One], zoomed(2.5));
    if (showsFocus(this))
        painter.strokeRounded(rect().adjusted(4, 4, -4, -4), radius - 4, colors().text);

    const Mood mood = isChecked() || underMouse() ? Mood::Happy : Mood::Calm;
    const QRectF room = QRectF(rect()).adjusted(0.4 * line, 0, -0.4 * line, 0);
    if (m_size == Size::Small) {
        paintFace(painter, m_face, mood, {room.left(), 0.25 * line, 1.8 * line, 1.8 * line});
        painter.fittedLabel(room.adjusted(2.1 * line, 0, 0, 0), Qt::AlignLeft, m_name,
                            colors().text, 1);
        return;
    }
    const auto band = [&](double top, double lines) {
        return QRectF(room.left(), top * line, room.width(), lines * line);
    };
    paintFace(painter, m_face, mood, band(0.4, 3.8));
    painter.fittedLabel(band(4.3, 1.3), Qt::AlignHCenter, m_name, colors().text, 1.05, QFont::Bold);
    painter.fittedLabel(band(5.5, 1.1), Qt::AlignHCenter, m_tag, colors().text, 0.9);
    painter.paragraph(band(6.7, 3.1), m_description, 0.85, colors().muted, Qt::AlignHCenter);
}

void BotTile::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event))
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace jokenpo
