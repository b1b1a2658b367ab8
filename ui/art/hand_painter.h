#pragma once

#include "ui/art/hand_pose.h"
#include "ui/art/skin.h"

#include <QPen>
#include <QRectF>

class QPainter;

namespace jokenpo {

/// The colour of every drawing's outline.
inline constexpr QColor ink{0x2a, 0x1a, 0x2e};

QPen roundPen(const QBrush &brush, double width);

/// Bounding boxes of the hand, and of the sleeve with its cuff, in HandPose units.
inline constexpr QRectF handBounds{-76, -96, 200, 164};
inline constexpr QRectF sleeveBounds{-190, -42, 134, 86};

/// Scales and moves `painter` so that `bounds` fits in the middle of `target`.
void fitInto(QPainter &painter, const QRectF &bounds, const QRectF &target);

void paintHand(QPainter &painter, const HandPose &pose, const Skin &skin);

/// Paints a cuff, and a sleeve that fades out behind it.
void paintSleeve(QPainter &painter, const QColor &color);

/// Paints the move's hand, with a cuff in the move's colour, scaled to fit `target`.
void paintCuffedHand(QPainter &painter, Move move, int skinTone, const QRectF &target);

/// The same for a widget, from a cache of pictures.
void paintMoveIcon(QPainter &painter, Move move, int skinTone, const QRectF &target);

} // namespace jokenpo
