#include "ui/widgets/toggle_switch.h"

#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"

namespace jokenpo {
namespace {

constexpr int labelGap = 8;

} // namespace

ToggleSwitch::ToggleSwitch(const QString &objectName, QWidget *parent)
    : QCheckBox(parent)
{
    setObjectName(objectName);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize ToggleSwitch::sizeHint() const
{
    const QSize label = fontMetrics().size(Qt::TextShowMnemonic, text());
    return {qCeil(track().right()) + labelGap + label.width() + 2,
            label.height() + qRound(zoomed(10))};
}

bool ToggleSwitch::hitButton(const QPoint &position) const
{
    return rect().contains(position);
}

void ToggleSwitch::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const QRectF box = track();
    const double radius = box.height() / 2;
    painter.fillRounded(box, radius, isChecked() ? colors().accent : colors().raised);
    if (showsFocus(this))
        painter.strokeRounded(box, radius, colors().text);
    else if (!isChecked())
        painter.strokeRounded(box, radius, colors().border, 1);

    QRectF knob(0, 0, box.height() - 8, box.height() - 8);
    knob.moveCenter({isChecked() ? box.right() - radius : box.left() + radius, box.center().y()});
    painter.fillRounded(knob, radius, isChecked() ? colors().accentText : colors().muted);

    painter.setPen(isEnabled() ? colors().text : colors().muted);
    painter.drawText(QRectF(rect()).adjusted(box.right() + labelGap, 0, 0, 0),
                     Qt::AlignVCenter | Qt::TextShowMnemonic, text());
}

QRectF ToggleSwitch::track() const
{
    const double size = heightOfLines(1) + zoomed(4);
    return {0, (height() - size) / 2, size * 1.8, size};
}

} // namespace jokenpo
