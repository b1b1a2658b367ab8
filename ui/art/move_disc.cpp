#include "ui/art/move_disc.h"

#include "text/words.h"
#include "ui/art/hand_painter.h"
#include "ui/theme/theme.h"

namespace jokenpo {

void paintMoveDisc(CardPainter &painter, Move move, const QPointF &centre, double radius)
{
    const QRectF disc(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.fillRounded(disc, radius, colors().raised);
    painter.strokeRounded(disc, radius, colors().moves[move], 2.5);
    paintMoveIcon(painter, move, Theme::instance().skinTone(Seat::One),
                  disc.adjusted(0.3 * radius, 0.2 * radius, -0.3 * radius, -0.75 * radius));
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(10, qRound(radius / 3.3)));
    painter.setFont(font);
    painter.label(disc.adjusted(0, 1.15 * radius, 0, -0.35 * radius), Qt::AlignHCenter,
                  Words::moveName(move), colors().text);
}

} // namespace jokenpo
