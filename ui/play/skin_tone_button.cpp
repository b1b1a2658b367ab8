#include "ui/play/skin_tone_button.h"

#include "model/settings/preferences.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/translated.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

void paintSwatch(QPainter &painter, int tone, const QRectF &box)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors().muted, box.width() / 16));
    painter.setBrush(Skin::ofTone(tone).lit);
    painter.drawEllipse(box);
}

QIcon swatchIcon(int tone)
{
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintSwatch(painter, tone, QRectF(2, 2, 44, 44));
    painter.end();
    return picture;
}

} // namespace

SkinToneButton::SkinToneButton(Preferences &preferences, Seat seat, QWidget *parent)
    : QPushButton(parent)
    , m_preferences(preferences)
    , m_seat(seat)
{
    setUpButton(this, u"skinTone%1"_s.arg(numberOf(seat)), "link");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, &SkinToneButton::openMenu);
    connect(&preferences, &Preferences::skinToneChanged, this, qOverload<>(&QWidget::update));
    keepTranslated(this, [this] {
        setToolTip(tr("Skin tone"));
        setAccessibleName(tr("Skin tone in seat %1").arg(numberOf(m_seat)));
    });
}

QSize SkinToneButton::sizeHint() const
{
    const int side = heightOfLines(1) + qRound(zoomed(7));
    return {side, side};
}

void SkinToneButton::paintEvent(QPaintEvent * /*event*/)
{
    CardPainter painter(this);
    const double inset = zoomed(3.5);
    paintSwatch(painter, m_preferences.skinTone(m_seat),
                QRectF(rect()).adjusted(inset, inset, -inset, -inset));
    if (hasFocus())
        painter.strokeRounded(rect(), height() / 2.0, colors().text);
}

void SkinToneButton::openMenu()
{
    const std::array<QString, skinToneCount> names{tr("Very light"),   tr("Light"),
                                                   tr("Medium light"), tr("Medium"),
                                                   tr("Medium dark"),  tr("Dark")};
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int tone = 0; tone < skinToneCount; ++tone) {
        QAction *choice = menu->addAction(swatchIcon(tone), names.at(tone), this, [this, tone] {
            m_preferences.setSkinTone(m_seat, tone);
        });
        if (tone == m_preferences.skinTone(m_seat))
            menu->setActiveAction(choice);
    }
    menu->popup(mapToGlobal(rect().bottomLeft() + QPoint(0, 6)));
}

} // namespace jokenpo
